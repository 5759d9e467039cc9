// The clients' quick opening, played against the real rules.
import { parseLexiconLine } from '@reverse-hangman/shared/contracts/lexicon';
import {
  guessOfRun,
  nextLetter,
  openingFor,
  openingPlayed,
  rarestFirst,
  runOf,
} from '@reverse-hangman/shared/games/reverse-hangman/opening';
import { parseOpening } from '@reverse-hangman/shared/games/reverse-hangman/typed-opening';
import { alphabetOf, languages } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct, fold } from '@reverse-hangman/shared/letters/fold';
import { readFileSync } from 'node:fs';
import { pick, seededRandom, shuffled } from '../random';
import { table } from './testing/table';

const dictionaries = new URL('../../../../dist/dictionaries/', import.meta.url);

const dealtIn = (language) =>
  readFileSync(new URL(`${language}/lexicon.tsv`, dictionaries), 'utf8')
    .split('\n')
    .map(parseLexiconLine)
    .filter(({ use }) => use === 'choose')
    .map(({ letters }) => letters)
    .filter((word) => countDistinct(word) >= 4 && countDistinct(word) <= 8);

function roundOf(word, language = 'en', withLoanLetters = true) {
  const checked = { ...fold(word, alphabetOf(language)), word, definition: '', offensive: false };
  return table({ language, withLoanLetters }).play({ type: 'word', checked });
}

function play(match, letters) {
  const run = runOf(match.view(), letters);
  for (let letter; (letter = nextLetter(run, match.view()));)
    match.play(guessOfRun(letter, match.view()));
  return match.view().guessed.join('');
}

describe.each(languages)('in %s', (language) => {
  const words = dealtIn(language);
  const { letters } = alphabetOf(language);

  test('the usual order has every letter, and starts with the rare ones', () => {
    const order = [...rarestFirst(language)];
    const shares = order.map((one) => words.filter((word) => word.includes(one)).length);
    expect(order.toSorted()).toEqual(letters.toSorted());
    expect(Math.max(...shares.slice(0, 5))).toBeLessThan(Math.min(...shares.slice(-12)));
  });

  test('a swipe and two taps at most reach the first hit, or the last letter before the goal', () => {
    const random = seededRandom(20);
    const some = (most) => shuffled(letters, random).slice(0, Math.floor(random() * (most + 1)));
    for (let round = 0; round < 100; round++) {
      const word = pick(words, random);
      const match = roundOf(word, language, !/[qvx]/.test(word) ? random() < 0.5 : true);
      const openings = { [language]: some(pick([0, 4, letters.length], random)).join('') };
      const hits = () => match.view().guessed.filter((letter) => word.includes(letter));
      const isThere = () => hits().length > 0 || match.view().remaining === match.view().goal;

      play(match, some(3));
      for (let tap = 0; tap < 2 && !isThere(); tap++)
        play(match, openingFor(match.view(), openings));

      const { phase, guessed } = match.view();
      expect({ word, phase, isThere: isThere() }).toEqual({
        word,
        phase: 'guessing',
        isThere: true,
      });
      expect([[], guessed.slice(-1)]).toContainEqual(hits());
    }
  });
});

test.each([
  ['stops at a hit', '', 'zqcx', 'zqc'],
  ['passes over repeats, used letters and other alphabets', 'q', 'zzqжx', 'qzx'],
  ['goes on from an earlier hit to the next', 'c', 'zlx', 'czl'],
  ['leaves the goal to the player', 'abdefghijmnpqrst', 'uvwx', 'abdefghijmnpqrstuv'],
])('a run %s', (_name, before, letters, guessed) => {
  expect(play(roundOf('clock').guess(before), letters)).toBe(guessed);
});

test("a run ends with a teammate's guess, with its round, and is not for a Clean Sweep", () => {
  const match = roundOf('clock');
  const run = runOf(match.view(), 'zqx');
  expect(nextLetter(run, match.guess('z').view())).toBe('q');
  expect(nextLetter(run, match.guess('b').view())).toBeUndefined();
  expect(nextLetter(run, match.guess('clo').choose('clock').view())).toBeUndefined();
  expect(play(match.guess('abdefghijmnpqrstuvw').goOn(), 'xy')).not.toContain('x');
});

test("a run's guess that a teammate's has crossed is refused, and so does not reach the goal", () => {
  const match = roundOf('clock').guess('abdefghijmnpqrstu');
  const onItsWay = guessOfRun(nextLetter(runOf(match.view(), 'v'), match.view()), match.view());
  expect(JSON.stringify(match.guess('w').attempt(onItsWay))).toContain('turn-over');
  expect(match.guess('v').view().phase).toBe('deciding');
});

test('the opening that was played ends with the first hit', () => {
  expect(openingPlayed(roundOf('clock').guess('zq').view())).toEqual([...'zq']);
  expect(openingPlayed(roundOf('clock').guess('zqcxl').view())).toEqual([...'zqc']);
});

test.each([
  ['Z, q x Z', 'en', 'zqx'],
  [' ', 'en', ''],
  ['Iİ', 'tr', 'ıi'],
  ['z7', 'en', null],
  ['zж', 'en', null],
])('%j in %s is the opening %j', (typed, language, opening) => {
  expect(parseOpening(typed, language)).toBe(opening);
});
