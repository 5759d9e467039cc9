import { goalFor, livesFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { alphabetOf, languages } from '@reverse-hangman/shared/letters/alphabet';
import { pieces } from '../../../play/drawing/poses';
import { pictureInPlay } from './picture';

function pictureOf(word: string, guesses: string, letterCount = 26) {
  const guessed = Array.from(guesses);
  const distinct = new Set(word).size;
  return pictureInPlay({
    pattern: Array.from(word, (letter) => (guessed.includes(letter) ? letter : null)),
    lives: livesFor(distinct) - guessed.filter((letter) => word.includes(letter)).length,
    maxLives: livesFor(distinct),
    remaining: letterCount - guessed.length,
    goal: goalFor(distinct),
    doubled: false,
    guessed,
  });
}

test.each([
  ['clock', 'abdefghijmnpqrstuvw'],
  ['clock', 'zoabdefghijmnwxycvt'],
  ['keyboard', 'cfghijlmnpq'],
  ['keyboard', 'keybcfghijl'],
])('%s, guessing %s: safe letters erase, hits do not, and the goal frees', (word, guesses) => {
  let before = pictureOf(word, '').erased;
  expect(before).toBe(0);
  for (const [index, letter] of Array.from(guesses).entries()) {
    expect(before).toBeLessThan(pieces.length);
    const { erased } = pictureOf(word, guesses.slice(0, index + 1));
    expect(Math.sign(erased - before)).toBe(word.includes(letter) ? 0 : 1);
    before = erased;
  }
  expect(pictureOf(word, guesses)).toMatchObject({ erased: pieces.length, mood: 'free' });
});

test('in a tiebreak the noose is still there', () => {
  expect(pictureOf('clock', 'abdefghijmnpqrstclo').erased).toBeLessThan(pieces.length);
});

test.each(languages)('in %s every safe letter erases something, up to the goal', (language) => {
  const { letters } = alphabetOf(language);
  for (const distinct of [4, 5, 6, 7, 8]) {
    const word = letters.slice(-distinct).join('');
    const erased = Array.from(
      { length: letters.length - goalFor(distinct) + 2 },
      (_, count) => pictureOf(word, letters.slice(0, count).join(''), letters.length).erased,
    );
    expect(erased).toEqual([...new Set(erased)].sort((one, other) => one - other));
    expect(erased.at(-1)).toBe(pieces.length);
  }
});
