import { readFileSync } from 'node:fs';
import { ghostContract } from '@reverse-hangman/shared/games/ghost/contract';
import { hasPuzzles, puzzleThemes } from '@reverse-hangman/shared/games/puzzle-terms';
import { reverseHangmanContract } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { languages } from '@reverse-hangman/shared/letters/alphabet';
import { puzzles as ghost } from '../ghost/puzzles/puzzles';
import { parseLexicon } from '../lexicon';
import { seededRandom } from '../random';
import { guessInflections } from '../reverse-hangman/puzzles/inflections';
import { puzzles as rounds } from '../reverse-hangman/puzzles/puzzles';
import { table } from '../reverse-hangman/testing/table';
import { faultsOfGhost } from './testing/brute-ghost';
import { faultsOfRound } from './testing/brute-round';
import { bundledList, wordListOf } from './testing/word-list';

const drawn = (puzzles, stock, count, theme?) =>
  Array.from({ length: count }, (_none, seed) => puzzles.find(stock, seededRandom(seed), theme));

describe('in German', () => {
  const list = bundledList('de');
  const stock = rounds.stock(list.lexicon, 'de');

  test.each(puzzleThemes.slice(0, 4))('a brute force confirms puzzles of the theme %s', (theme) => {
    for (const puzzle of drawn(rounds, stock, 8, theme)) {
      expect([puzzle.theme, ...faultsOfRound(puzzle, list)]).toEqual([theme]);
      expect(reverseHangmanContract.view.parse(puzzle.view)).toEqual(puzzle.view);
      expect(puzzle.view.commitment).toMatch(/^0+$/);
    }
  });

  test("a brute force confirms Ghost's puzzles", async () => {
    for (const puzzle of drawn(ghost, ghost.stock(list.lexicon, 'de'), 15)) {
      expect(await faultsOfGhost(puzzle, list)).toEqual([]);
      expect(ghostContract.view.parse(puzzle.view)).toEqual(puzzle.view);
    }
  });

  test('the brute force notices a wrong answer', () => {
    const [puzzle] = drawn(rounds, stock, 1, 'clean-sweep');
    const best = [{ type: 'guess', letter: puzzle.why.moves.at(-1).letter }];
    expect(faultsOfRound({ ...puzzle, best }, list)).toContainEqual(expect.stringMatching(/^best/));
  });

  test('a seed always gives the same puzzle', () => {
    expect(drawn(rounds, stock, 5)).toEqual(drawn(rounds, stock, 5));
  });

  test('banking is right about as often as continuing', () => {
    const banks = drawn(rounds, stock, 60, 'bank-or-continue').filter(
      ({ best }) => best[0].type === 'bank',
    );
    expect(Math.abs(banks.length - 30)).toBeLessThan(10);
  });
});

/** A word is its letters, and perhaps its rarity and a `!` if it may offend. */
const lexiconOf = (words) =>
  parseLexicon(
    words
      .split(' ')
      .map((word) => /^(\D+)(\d?)(!?)$/.exec(word))
      .map(([, letters, rarity, barred]) => `${letters}\t${rarity || 0}\t${barred ? 2 : 1}`)
      .join('\n'),
  );

/** The guesser's view of a word with these letters left, after continuing if the goal is past. */
function viewWith(word, left) {
  const isHit = (letter) => Number(word.includes(letter));
  const guesses = [...'abcdefghijklmnopqrstuvwxyz']
    .filter((letter) => !left.includes(letter))
    .sort((a, b) => isHit(b) - isHit(a));
  const match = table().choose(word);
  for (const letter of guesses) {
    if (match.view().phase === 'deciding') match.goOn();
    match.guess(letter);
  }
  return match.view(1);
}

describe("a position from a player's game", () => {
  const prove = (words, left) =>
    rounds.prove(viewWith(words.slice(0, 4), left), rounds.stock(lexiconOf(words), 'en'));

  test.each([
    ['left life lift', 'eilt', 'learn-the-word', 'e'],
    ['jury', 'jrs', 'clean-sweep', 's'],
    ['frog', 'dghpruv', 'bank-or-continue', 'continue'],
    ['busy duty jury', 'bdjlrst', 'bank-or-continue', 'bank'],
    ['busy duty jury', 'bdjlrste', 'safe-letter', 'e l'],
  ])('%s, with %s left: %s %s', (words, left, theme, best) => {
    const puzzle = prove(words, left);
    expect(puzzle.theme).toBe(theme);
    expect(puzzle.best.map(({ type, letter }) => letter ?? type).join(' ')).toBe(best);
    expect(faultsOfRound(puzzle, wordListOf('en', lexiconOf(words)))).toEqual([]);
  });

  test.each([
    ['both answers are as good', 'busy duty', 'bdjlrst'],
    ['a rare word has the safe letter', 'jury sury5', 'jrs'],
    ['a rare word would make banking as good', 'frog fhog5', 'dghpruv'],
    ['the answer needs a less known word', 'busy duty2 jury2', 'bdjlrst'],
    ['only less known words fit', 'jury2', 'jrs'],
    ['a word may offend', 'busy duty jury ruby0!', 'bdjlrst'],
    ['most letters are right', 'jury', 'jrstv'],
  ])('makes no puzzle if %s', (_why, words, left) => {
    expect(prove(words, left)).toBeNull();
  });

  test('keeps nothing of its game', () => {
    const view = { ...viewWith('jury', 'jrs'), secret: 'jury', clue: 'twelve', score: [3, 1] };
    const puzzle = rounds.prove(view, rounds.stock(lexiconOf('jury'), 'en'));
    expect(puzzle.view).toEqual({ ...viewWith('jury', 'jrs'), commitment: '0'.repeat(64) });
  });

  test.each([
    [{ type: 'guess', letter: 'S' }, true],
    [{ type: 'guess', letter: 'j' }, false],
    [{ type: 'guess', letter: 'u' }, 'already-guessed'],
    [{ type: 'guess', letter: '7' }, 'not-a-letter'],
    [{ type: 'bank' }, 'wrong-phase'],
  ])('the answer %j is judged %s', (move, verdict) => {
    const judged = rounds.judge(prove('jury', 'jrs'), move);
    expect(judged.ok ? judged.value : judged.refusal.code).toBe(verdict);
  });
});

test.each([
  ['a plain choice', 'taxi table', true],
  ['a rare word that is a way out', 'taxi table taxed5', false],
  ['a rare word that loses too', 'taxi table tacit5', true],
  ['a rare word that wins too', 'taxi table talc5', false],
  ['a right letter that needs a less known word', 'taxi2 table', false],
  ['an offensive word', 'taxi table tarry3!', false],
])("Ghost's fragment with %s", (_what, words, isPuzzle) => {
  const keys = drawn(ghost, ghost.stock(lexiconOf(words), 'en'), 20).map((puzzle) => puzzle?.key);
  expect(keys.includes('winning-letter ta')).toBe(isPuzzle);
});

test('inflections are guessed from the endings that other words have', () => {
  expect(guessInflections(['blume', 'blumen', 'müde'])).toContain('müden');
});

test.each(languages)('%s has puzzles if 1,000 of its words are known to all', (language) => {
  const lines = readFileSync(`dist/dictionaries/${language}/lexicon.tsv`, 'utf8');
  const isEnough = (lines.match(/\t[01]\t/g) ?? []).length >= 1000;
  expect(hasPuzzles({ id: language, language, origin: 'bundled' })).toBe(isEnough);
});
