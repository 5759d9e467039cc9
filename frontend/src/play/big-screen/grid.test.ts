import { limits } from '@reverse-hangman/shared/limits';
import { gridFor } from './grid';

test('the grid has a cell for each player of any party, and no empty row', () => {
  for (let count = 1; count <= limits.playersInParty; count++) {
    const { columns, rows } = gridFor(count);
    expect(columns * rows).toBeGreaterThanOrEqual(count);
    expect(columns * (rows - 1)).toBeLessThan(count);
  }
});
