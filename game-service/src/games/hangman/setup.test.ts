import { hangmanContract } from '@reverse-hangman/shared/games/hangman/contract';
import { toSetup } from './setup';

const dictionaries = {
  en: { name: 'English', categories: ['animals', 'food'], wordCount: 9, suits: { hangman: 9 } },
  abc: { name: 'Letters', categories: [], wordCount: 3, suits: { hangman: 0 }, outside: false },
};
const words = { dictionary: async (id) => dictionaries[id] ?? null };
const setUp = (computers, settings) =>
  toSetup(hangmanContract.settings.parse(settings), words, computers && { computers });
const villain = { guesser: 'computer', powerUps: true };

test.each([
  [[false], { powerUps: true }, { guesser: 0, alone: true, powerUps: true }],
  [[false, false], { dictionary: 'abc' }, { guesser: 1, alone: false }],
  [[false, true], {}, { guesser: 0, alone: false, villain: false }],
  [[true, false], {}, { guesser: 1 }],
  [[false, true], villain, { guesser: 1, villain: true, powerUps: false }],
  [[true, false], villain, { guesser: 0 }],
  [null, villain, { villain: true }],
])('with computers %j, %j gives %j', async (computers, settings, setup) => {
  expect((await setUp(computers, settings)).value).toMatchObject(setup);
});

test.each([
  [[false, false], villain, 'only in a game against the computer'],
  [[false], villain, 'only in a game against the computer'],
  [null, { category: 'cars' }, 'English has no "cars". It has animals, food.'],
  [null, { dictionary: 'xx' }, 'there is no "xx"'],
  [[false], { dictionary: 'abc' }, 'no word of "Letters" suits hangman'],
  [[false, true], { ...villain, dictionary: 'abc' }, 'no word of "Letters" suits hangman'],
])('with computers %j, %j is refused', async (computers, settings, why) => {
  expect((await setUp(computers, settings)).refusal.detail).toContain(why);
});
