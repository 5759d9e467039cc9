import { hangmanContract } from '@reverse-hangman/shared/games/hangman/contract';
import { alphabetOf, languages } from '@reverse-hangman/shared/letters/alphabet';
import { parseLexicon } from '../../lexicon';
import { seededRandom } from '../../random';
import { lexiconOf, table } from '../testing/table';
import { villainGuess } from './villain';

const mindOf = (lexicon, level) => ({ level, random: seededRandom(1), lexicon: () => lexicon });
const against = (word, settings) => table(word, { villain: true, mistakeRate: 0, ...settings });
const next = (game, lexicon, level = 'hard') => villainGuess(game.view(1), mindOf(lexicon, level));

function playOut(game, lexicon, level = 'expert') {
  const computer = mindOf(lexicon, level);
  while (!game.result())
    game.play(
      hangmanContract.move.parse({ type: 'guess', ...villainGuess(game.view(1), computer) }),
    );
  return game.view();
}

test('hard fills the most blanks, and expert takes the letter that cannot miss', () => {
  const lexicon = lexiconOf(['aaab', 'aaba', 'bcde', 'longer']);
  expect(next(against('aaab'), lexicon)).toMatchObject({ letter: 'a', thinking: { words: 3 } });
  expect(next(against('aaab'), lexicon, 'expert').thinking.letters.slice(0, 2)).toEqual([
    { letter: 'b', chance: 1 },
    { letter: 'a', chance: 0.667 },
  ]);
});

test('no blank hides a guessed letter', () => {
  const lexicon = lexiconOf(['tent', 'test', 'teal', 'tear', 'seal']);
  expect(next(against('teal').guess('tr'), lexicon).thinking.words).toBe(1);
});

test('expert expects a common word, and turns to rare ones when none fits', () => {
  const lexicon = lexiconOf(['cat'], ['cox', 'coz', 'coy']);
  expect(['a', 't']).toContain(next(against('cox').guess('c'), lexicon, 'expert').letter);
  expect(playOut(against('cox'), lexicon).outcome).toBe('solved');
});

test.each([
  ['easy', null, 100, 100],
  ['medium', null, 25, 45],
  ['hard', null, 4, 18],
  ['expert', null, 0, 0],
  ['easy', 0, 0, 0],
  ['expert', 1, 100, 100],
])('%s with mistake rate %s errs %i to %i times in 100', (level, mistakeRate, least, most) => {
  const computer = mindOf(lexiconOf(['aab']), level);
  const view = against('aab', { mistakeRate }).guess('b').view(1);
  const guesses = Array.from({ length: 100 }, () => villainGuess(view, computer));
  const mistakes = guesses.filter(({ thinking }) => thinking.mistake);

  expect(mistakes.length).toBeGreaterThanOrEqual(least);
  expect(mistakes.length).toBeLessThanOrEqual(most);
  expect(new Set(guesses.map(({ letter }) => letter)).size > 1).toBe(most > 0);
  for (const { letter, thinking } of guesses) {
    expect(letter).not.toBe('b');
    expect(thinking.letters).toEqual([{ letter: 'a', chance: 1 }]);
  }
});

test.each([
  ['word by word', "jazzy quick-fox's", ['jazzy', 'quick', 'foxs'], null],
  ['as one entry', 'jazzy fox', ['jazzyfox', 'tent'], null],
  ['from a category', 'new zealand', ['New Zealand', 'Puerto Rico', 'Netherlands'], 'countries'],
])('he reads a phrase %s', (_how, phrase, words, category) => {
  const view = playOut(against(phrase, { category }), lexiconOf(words));
  expect(view).toMatchObject({ outcome: 'solved', lives: 6 });
});

test('in a phrase, expert expects the words that people use most', () => {
  const lexicon = parseLexicon('you\t0\t1\nsod\t2\t1\ncod\t2\t1');
  expect(next(against('you').guess('o'), lexicon, 'expert').letter).toBe('d');
  expect(['y', 'u']).toContain(next(against('you o').guess('o'), lexicon, 'expert').letter);
});

test("when no word fits, a letter's neighbours count for more than its frequency", () => {
  const lexicon = lexiconOf(['quit', 'quiz', 'quip', 'tee', 'see', 'bee', 'fee', 'eel', 'eke']);
  expect(next(against('squib').guess('sqib'), lexicon)).toMatchObject({
    letter: 'u',
    thinking: { words: 0 },
  });
});

test.each(languages)('in %s, with a list of two words, he plays to the end', (language) => {
  const { letters } = alphabetOf(language);
  const [first, second, unlisted] = [0, 3, 6].map((at) => letters.slice(at, at + 3).join(''));
  const lexicon = lexiconOf([first, second]);
  expect(playOut(against(second, { language }), lexicon).outcome).toBe('solved');
  expect(playOut(against(unlisted, { language, lives: 12 }), lexicon).thinking.words).toBe(0);
});
