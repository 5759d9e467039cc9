// Whether a position makes a fair puzzle, and why its answer is right.
import type { WeighedMove } from '@reverse-hangman/shared/contracts/puzzle-proof';
import type { PuzzleTheme } from '@reverse-hangman/shared/games/puzzle-terms';
import { maxWords } from '../../puzzles/puzzle';
import { commonestFirst, isEveryday, mayOffend, tiers, type Stocked } from '../../puzzles/stock';
import { searchAmong, setOf, type Choice, type Search, type Start, type WordSet } from './search';

export interface Proof {
  theme: PuzzleTheme;
  best: Choice[];
  words: string[];
  moves: WeighedMove[];
}

/** A wrong move keeps less than this share of the best one's points: to the coach, a mistake. */
const maxKept = 0.87;
/** Of the unguessed letters, at most this share are right. */
const maxRight = 0.4;
/** Further from the goal, the search would take too long. */
const maxToGoal = 4;

const choicesAt = ({ toGoal, open }: Start): Choice[] =>
  toGoal === 0
    ? [{ type: 'bank' }, { type: 'continue' }]
    : open.map((letter) => ({ type: 'guess', letter }));

function bestOf(choices: readonly Choice[], search: Search, set: WordSet): Choice[] {
  const points = choices.map((choice) => search.pointsWith(choice, set));
  const most = Math.max(...points);
  return choices.filter((_choice, index) => points[index] === most);
}

const isHeld = (choice: Choice, { letters }: Stocked): boolean =>
  choice.type === 'guess' && letters.includes(choice.letter);

/** Null if the right moves have no one reason. A letter is safe only if no rare word has it either. */
function themeOf(best: Choice[], words: Stocked[], { toGoal, lives }: Start): PuzzleTheme | null {
  if (toGoal === 0) return 'bank-or-continue';
  if (best.every((choice) => !words.some((word) => isHeld(choice, word))))
    return toGoal > 0 ? 'safe-letter' : 'clean-sweep';
  const everyday = words.filter(isEveryday);
  const areRisks = best.every((choice) => everyday.some((word) => isHeld(choice, word)));
  return areRisks && lives > 1 ? 'learn-the-word' : null;
}

/** Other players know other words: those up to each tier, or the everyday ones but for a single word. */
function vocabulariesOf(words: readonly Stocked[]): WordSet[] {
  const upTo = (most: number): WordSet => setOf(words, ({ tier }) => tier <= most);
  const butForOne = words.flatMap(({ tier }, index) =>
    tier === tiers.basic ? [] : upTo(tiers.everyday) ^ (1 << index),
  );
  return [...new Set([...butForOne, ...Object.values(tiers).map(upTo)])];
}

/** `fitting` has every word of the stock that fits, however rare. */
export function proofAt(start: Start, fitting: readonly Stocked[]): Proof | null {
  if (start.toGoal > maxToGoal || fitting.some(mayOffend)) return null;
  const words = commonestFirst(fitting);
  const everyday = words.filter(isEveryday);
  if (words[0]?.tier !== tiers.basic || everyday.length > maxWords) return null;

  const search = searchAmong(
    words.map(({ letters }) => letters),
    start,
  );
  const set = setOf(words, isEveryday);
  const choices = choicesAt(start);
  const best = bestOf(choices, search, set);
  if (best.length > Math.max(maxRight * choices.length, 1)) return null;

  const weighed = choices
    .map((choice) => ({ choice, value: search.pointsWith(choice, set) }))
    .sort((a, b) => b.value - a.value);
  const [first, runnerUp] = [weighed[0], weighed[best.length]];
  if (!first || !runnerUp || runnerUp.value >= maxKept * first.value) return null;

  const theme = themeOf(best, words, start);
  const agrees = (vocabulary: WordSet): boolean =>
    bestOf(choices, search, vocabulary).every((choice) => best.includes(choice));
  if (!theme || !vocabulariesOf(words).every(agrees)) return null;

  const moves = weighed.map(({ choice, value }) => {
    const named =
      choice.type === 'continue'
        ? search.swept(set)
        : setOf(everyday, (word) => isHeld(choice, word));
    const places = [...everyday.keys()].filter((index) => named & (1 << index));
    return { ...choice, value, words: places };
  });
  return { theme, best, words: everyday.map(({ letters }) => letters), moves };
}
