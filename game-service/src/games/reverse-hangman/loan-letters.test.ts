import { parseLexicon } from '../lexicon';
import { seededRandom } from '../random';
import { computerMove } from './computer/player';
import { reverseHangman } from './game';
import { table } from './testing/table';

const polish = { dictionary: 'pl', language: 'pl' };
const lexicon = parseLexicon('quizem\t0\t1\nplanet\t0\t1');
const computer = (seed) => ({
  level: 'expert',
  random: seededRandom(seed),
  lexicon: () => lexicon,
  recentWords: [],
});

test('a new Polish match has q, v and x', async () => {
  const about = { language: 'pl', wordCount: 1, suits: { 'reverse-hangman': 1 } };
  const words = { dictionary: () => Promise.resolve(about) };
  const settings = { dictionary: 'pl', rounds: 2, tiebreaker: 'rock-paper-scissors' };
  const setup = await reverseHangman.toSetup(settings, words, { computers: [false, false] });
  const match = table(setup.value).choose('quizem').guess('x');
  expect(match.view()).toMatchObject({ withLoanLetters: true, remaining: 34 });
});

test('a Polish match that began without them keeps its 32 letters, and so does its computer', () => {
  const match = table(polish);
  for (const seed of [1, 2, 3, 4])
    expect(computerMove(match.view(0), computer(seed))).toEqual({ type: 'word', word: 'planet' });

  match.choose('planet');
  expect(match.view().remaining).toBe(32);
  expect(match.attempt({ type: 'guess', letter: 'q' }).ok).toBe(false);

  // The other match is played from the same lexicon.
  const newer = table({ ...polish, withLoanLetters: true }).choose('planet');
  while (match.view().phase === 'guessing') {
    computerMove(newer.view(1), computer(1));
    match.play(computerMove(match.view(1), computer(1)));
  }
  expect(match.view().guessed.join('')).not.toMatch(/[qvx]/);
});
