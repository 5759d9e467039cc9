import { createFinder } from './finder';
import { createLibrary } from './library';
import { thinkingWorld } from './testing/world';

const german = { id: 'de', name: 'Deutsch', origin: 'bundled', language: 'de' };

function setUp() {
  const { words, think, thoughts } = thinkingWorld();
  return { finder: createFinder({ think, library: createLibrary(words, think) }), thoughts };
}

test("a puzzle's view proves to be the same puzzle, from a stock that is built once", async () => {
  const { finder, thoughts } = setUp();
  const source = { caller: 'ada', kind: 'reverse-hangman', dictionary: german };
  const { value: puzzle } = await finder.find(source, 7, 'clean-sweep');

  expect(puzzle.theme).toBe('clean-sweep');
  expect(await finder.prove(source, puzzle.view)).toEqual(puzzle);
  expect(thoughts.filter(({ question }) => question.about === 'stock')).toHaveLength(1);
});

test.each([
  [{ ...german, id: 'my-list', origin: 'upload' }, /a language's own dictionary/],
  [{ id: 'en-medical', name: 'Medical', origin: 'bundled', language: 'en' }, /too few everyday/],
  [{ id: 'mt', name: 'Malti', origin: 'bundled', language: 'mt' }, /"Malti" has too few/],
])('%j is refused without any work', async (dictionary, why) => {
  const { finder, thoughts } = setUp();
  const source = { caller: 'ada', kind: 'ghost', dictionary };

  expect((await finder.find(source, 1)).refusal.detail).toMatch(why);
  expect(await finder.prove(source, {})).toBeNull();
  expect(thoughts).toEqual([]);
});
