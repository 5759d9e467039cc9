import { hiddenListId } from '../word-lists';
import { drawingIn } from './drawing';

test.each([
  [{}, 'gallows'],
  [{ dictionary: 'en-medical' }, 'gallows'],
  [{ dictionary: 'de', drawing: 'balloon' }, 'balloon'],
  [{ dictionary: 'list-abc', drawing: null }, 'balloon'],
  [{ dictionary: 'year-five' }, 'balloon'],
  [{ dictionary: hiddenListId }, 'balloon'],
  [{ dictionary: 'list-abc', drawing: 'gallows' }, 'gallows'],
])('%j has the %s', (settings, drawing) => {
  expect(drawingIn(settings)).toBe(drawing);
});
