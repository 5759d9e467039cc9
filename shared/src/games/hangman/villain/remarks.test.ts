import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { livesRange } from '../terms';
import { levels } from '../../levels';
import { alphabetOf, languages } from '../../../letters/alphabet';
import en from '../texts/en.json' with { type: 'json' };
import { asideCount, remarkOn, repertoire } from './remarks';

const flatten = (texts, prefix) =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [[`${prefix}.${key}`, value]] : flatten(value, `${prefix}.${key}`),
  );
const linesOf = (texts) => new Map(flatten(texts.villain.lines, 'villain.lines'));
const english = linesOf(en);

function viewAfter(word, guesses, { maxLives = 6, thinking = {}, ...rest } = {}) {
  const guessed = [...guesses];
  const pattern = [...word].map((cell) => (cell === ' ' || guessed.includes(cell) ? cell : null));
  const lives = maxLives - guessed.filter((letter) => !word.includes(letter)).length;
  const solved = pattern.includes(null) ? null : 'solved';
  const outcome = lives === 0 ? 'hanged' : solved;
  return {
    phase: outcome ? 'over' : 'guessing',
    pattern,
    guessed,
    lives,
    maxLives,
    mistakeRate: null,
    thinking: { words: 9, letters: [], mistake: false, ...thinking },
    word: outcome ? word : null,
    outcome,
    ...rest,
  };
}

const remark = (view, gameId = 'game', level = 'hard') => remarkOn({ gameId, level, view });

/** What he says from the empty board to the end. */
function keysOfGame({ gameId, level, word, order, maxLives, thoughts = [] }) {
  const views = [viewAfter(word, [], { phase: 'choosing' })];
  for (let made = 0; views.at(-1).phase !== 'over'; made++)
    views.push(viewAfter(word, order.slice(0, made), { maxLives, thinking: thoughts[made] }));
  return views.map((view) => remark(view, gameId, level).key);
}

const slip = { thinking: { mistake: true } };
const noWords = { thinking: { words: 0 } };

test.each([
  ['clock', '', { phase: 'choosing' }, 'waiting', 'waiting'],
  ['lynx', '', {}, 'shortWord', 'sly'],
  ['clock', '', {}, 'word', 'sly'],
  ['crocodile', '', {}, 'longWord', 'sly'],
  ['polar bear', '', {}, 'phrase', 'sly'],
  ['clock', 'o', {}, 'hit', 'pleased'],
  ['clock', 'c', {}, 'several', 'gloating'],
  ['clock', 'olk', {}, 'hitRun', 'gloating'],
  ['clock', 'olzk', {}, 'hit', 'pleased'],
  ['clock', 'o', slip, 'fluke', 'pleased'],
  ['clock', 'oc', noWords, 'blindHit', 'sly'],
  ['clock', 'col', {}, 'oneBlank', 'gloating'],
  ['clock', 'z', {}, 'miss', 'annoyed'],
  ['clock', 'colz', {}, 'miss', 'annoyed'],
  ['clock', 'oxyz', {}, 'missRun', 'worried'],
  ['clock', 'z', slip, 'slip', 'annoyed'],
  ['clock', 'z', { ...slip, mistakeRate: 1 }, 'miss', 'annoyed'],
  ['clock', 'z', noWords, 'stumped', 'worried'],
  ['clock', 'vwxyz', slip, 'lastLife', 'panicking'],
  ['clock', 'zclok', {}, 'won', 'triumphant'],
  ['clock', 'vwxyzclok', {}, 'wonNarrowly', 'triumphant'],
  ['clock', 'clok', { maxLives: 1 }, 'wonFlawlessly', 'triumphant'],
  ['clock', 'uvwxyz', {}, 'lost', 'defeated'],
  ['clock', 'c', { phase: 'over' }, 'resigned', 'gloating'],
])('%s after "%s" with %j is the moment %s', (word, guesses, more, moment, mood) => {
  expect(remark(viewAfter(word, guesses, more))).toMatchObject({
    key: expect.stringContaining(`villain.lines.hard.${moment}.`),
    mood,
  });
});

test('the toddler, whose every letter is a random one, makes no slips', () => {
  expect(remark(viewAfter('clock', 'z', slip), 'game', 'easy').key).toContain('easy.miss.');
});

test('he names his latest letter, and the word only once the game has shown it', () => {
  const playing = viewAfter('clock', 'oz', { secret: 'clock' });
  expect(remark(playing).values).toEqual({ letter: 'z', word: '' });
  expect(remark(viewAfter('clock', 'uvwxyz')).values.word).toBe('clock');
});

test('a game says the same again, and other games use his other lines', () => {
  const view = viewAfter('clock', 'z');
  const inGames = () => Array.from({ length: 100 }, (_, id) => remark(view, `game-${id}`).key);
  expect(inGames()).toEqual(inGames());
  expect(new Set(inGames()).size).toBe(repertoire.miss.lines);
});

describe('no line comes twice', () => {
  const [letters] = languages
    .map((language) => alphabetOf(language).letters)
    .sort((a, b) => b.length - a.length);

  function expectFreshLines(game) {
    const keys = keysOfGame(game);
    expect(keys.filter((key) => !english.has(key))).toEqual([]);
    expect([...new Set(keys)]).toEqual(keys);
  }

  test('in any game', () => {
    const all = { minLength: letters.length };
    const thought = fc.record({ words: fc.nat(2), mistake: fc.boolean() });
    const cells = fc.array(fc.constantFrom(...letters), {
      minLength: 1,
      maxLength: 64,
      size: 'max',
    });
    const game = fc.record({
      gameId: fc.string(),
      level: fc.constantFrom(...levels),
      word: cells.map((drawn) => drawn.join('')),
      order: fc.shuffledSubarray([...letters], all),
      maxLives: fc.integer({ min: livesRange.min, max: livesRange.max }),
      thoughts: fc.array(thought, all),
    });
    fc.assert(fc.property(game, expectFreshLines), { seed: 1, numRuns: 200 });
  });

  test.each([
    ['hits', `${letters.join('')} ${letters.at(-1)}`],
    ['misses', letters.at(-1)],
  ])('in the game with the most %s', (_, word) => {
    const game = { gameId: 'long', level: 'easy', word, order: letters, maxLives: livesRange.max };
    expectFreshLines(game);
    expect(keysOfGame(game).length).toBeGreaterThan(livesRange.max);
  });
});

const textsFolder = new URL('../texts/', import.meta.url);

describe.each(readdirSync(textsFolder))('in %s', (file) => {
  const texts = JSON.parse(readFileSync(new URL(file, textsFolder), 'utf8'));
  const lines = linesOf(texts);
  const numbered = (group, count) =>
    Array.from({ length: count }, (_, index) => `villain.lines.${group}.${index + 1}`);

  test('there are just the lines that he can draw, all different', () => {
    const drawn = levels.flatMap((level) =>
      Object.entries(repertoire).flatMap(([moment, { lines: count }]) =>
        numbered(`${level}.${moment}`, count),
      ),
    );
    expect([...lines.keys()].sort()).toEqual([...drawn, ...numbered('asides', asideCount)].sort());
    expect(new Set(lines.values()).size).toBe(lines.size);
    expect(Object.keys(texts.villain.characters)).toEqual(levels);
  });

  test('a line fits a speech bubble, and asks only for what its moment has', () => {
    const filled = (key, line) => {
      if (/\.(waiting|shortWord|word|longWord|phrase|resigned)\./.test(key)) return line;
      return line.replaceAll(/\.(won\w*|lost)\./.test(key) ? '{{word}}' : '{{letter}}', 'X');
    };
    const unfit = [...lines].filter(([key, line]) => /[{}<]|.{91}/.test(filled(key, line)));
    expect(unfit).toEqual([]);
  });

  test('he loses with the word on his lips', () => {
    const lost = [...lines].filter(([key]) => key.includes('.lost.'));
    expect(lost.filter(([, line]) => !line.includes('{{word}}'))).toEqual([]);
  });
});
