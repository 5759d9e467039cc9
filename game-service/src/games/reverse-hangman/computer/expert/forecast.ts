// Plays out every word at once by the rule of thumb, as a tree. Each figure is the sum, over the
// words, of weight times points. A tiebreak is won half the time.
import { pointsFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Field, Words } from '../field';
import { likeliestSet, split, weigh } from '../words';
import { keepFor, type Keep } from './keep';
import {
  afterHit,
  afterMiss,
  afterSafeLetters,
  hasAllLives,
  pointsBanked,
  pointsSwept,
  tightLives,
  type Stand,
} from './stand';
import { survey, takeLetter } from './survey';

/** On the last life: the safest letters up to the goal, then the bank. Gives up once it cannot `beat`. */
function creep(field: Field, words: Words, from: Stand, beat: number): number {
  const banked = pointsBanked(from) * weigh(field, words);
  if (banked <= beat) return beat;
  const surveyed = survey(field, words, 1);
  const stand = afterSafeLetters(field, from, surveyed.absent);
  const letter = takeLetter(surveyed);
  if (stand.toGoal === 0 || letter === undefined) return banked;

  const { miss } = split(field, words, letter);
  if (stand.toGoal > 1) return creep(field, miss, afterMiss(stand), beat);
  return Math.max(beat, (banked + pointsBanked(stand) * weigh(field, miss)) / 2);
}

/** For the groups of words that a guess at this stand hits. */
export function forecastHits(field: Field, hits: readonly Words[], stand: Stand): number {
  const hurt = afterHit(stand);
  const isAmple = stand.lives > tightLives && hasAllLives(field, stand);
  let points = 0;
  for (const hit of hits) {
    points += isAmple ? pointsSwept(field, hurt) * weigh(field, hit) : forecast(field, hit, hurt);
  }
  return points;
}

/** The letter is none of those to `keep`. */
export function forecastGuess(
  field: Field,
  words: Words,
  stand: Stand,
  letter: number,
  keep?: Keep,
): number {
  const { miss, hits } = split(field, words, letter);
  return forecast(field, miss, afterMiss(stand), keep) + forecastHits(field, hits, stand);
}

export function forecast(field: Field, words: Words, from: Stand, planned?: Keep): number {
  if (words.length === 0) return 0;
  if (from.lives === 0) return from.toGoal === 0 ? (weigh(field, words) * pointsFor.sweep) / 2 : 0;

  const swept = pointsSwept(field, from);
  // One life can be spent on each word but the last.
  const isSure = words.length <= (hasAllLives(field, from) ? 1 : from.lives);
  if (isSure) return swept * weigh(field, words);

  if (from.lives === 1) {
    const gamble = swept * likeliestSet(field, words).weight;
    return from.toGoal < 0 ? gamble : creep(field, words, from, gamble);
  }

  const keep = from.toGoal === 0 ? undefined : (planned ?? keepFor(field, words, from, 0));
  const surveyed = survey(field, words, from.lives);
  const stand = afterSafeLetters(field, from, surveyed.absent);
  if (stand.toGoal === 0) {
    const banked = pointsBanked(stand) * weigh(field, words);
    return Math.max(banked, forecast(field, words, afterMiss(stand)));
  }
  const letter = takeLetter(surveyed, keep);
  if (letter === undefined) return swept * weigh(field, words);
  return forecastGuess(field, words, stand, letter, keep);
}
