import type { Random } from '../../../random';
import type { Field, Words } from '../field';
import { forecast, forecastGuess } from './forecast';
import { keepFor } from './keep';
import {
  afterMiss,
  afterSafeLetters,
  hasAllLives,
  pointsBanked,
  pointsSwept,
  tightLives,
  type Stand,
} from './stand';
import { survey, takeLetter } from './survey';
import { weigh } from '../words';

/** How to go on once the safe letters are crossed out. */
export interface Plan {
  /** Undefined if safe letters alone reach the goal, or the end. */
  letter?: number;
  /** Summed over the words, each times its weight. It is worked out only if asked for. */
  points: () => number;
}

export interface Planner {
  field: Field;
  /** About how many words may be played out for one plan. */
  effort: number;
  /** Picks among letters that are as good as each other. */
  random: Random;
}

const maxRestarts = 6;
const alikeWithAmpleLives = 3;
const sameWithin = 1e-9;

const haveSameLetters = ({ letterSets }: Field, words: Words): boolean =>
  words.every((word) => letterSets[word] === letterSets[words[0] ?? 0]);

/** Tries the most promising letters, each followed by the rule of thumb to the round's end. */
export function planFor(planner: Planner, words: Words, from: Stand): Plan {
  const { field, effort, random } = planner;
  const width = Math.ceil(effort / words.length);
  const stand = afterSafeLetters(field, from, survey(field, words, from.lives).absent);
  if (stand.toGoal === 0) {
    const banked = pointsBanked(stand) * weigh(field, words);
    return { points: () => Math.max(banked, planFor(planner, words, afterMiss(stand)).points()) };
  }

  // Anagrams need no telling apart, though the survey would offer a letter that does it.
  if (haveSameLetters(field, words))
    return { points: () => pointsSwept(field, stand) * weigh(field, words) };

  const keep = keepFor(field, words, stand, Math.min(width - 1, maxRestarts));
  const pointsWith = (letter: number): number => forecastGuess(field, words, stand, letter, keep);
  const isAmple = stand.lives > tightLives;
  const surveyed = survey(field, words, stand.lives);
  const shortlist = field.letters
    .slice(0, isAmple ? alikeWithAmpleLives : width)
    .flatMap(() => takeLetter(surveyed, keep) ?? []);

  const first = shortlist[isAmple ? Math.floor(random() * shortlist.length) : 0];
  if (first === undefined) return { points: () => forecast(field, words, stand) };
  if (isAmple || shortlist.length === 1) return { letter: first, points: () => pointsWith(first) };

  const perfect = hasAllLives(field, stand)
    ? Infinity
    : pointsSwept(field, stand) * weigh(field, words);
  let best = { letter: first, points: pointsWith(first) };
  for (const letter of shortlist.slice(1)) {
    if (best.points > perfect - sameWithin) break;
    const points = pointsWith(letter);
    if (points > best.points + sameWithin) best = { letter, points };
  }
  return { letter: best.letter, points: () => best.points };
}
