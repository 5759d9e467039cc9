import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { Position } from '../position';
import type { Field, Words } from '../field';
import { risksIn, weigh } from '../words';
import { forecast, forecastGuess } from './forecast';
import { keepFor, type Keep } from './keep';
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

/** What lies ahead of a guesser. All points are expected ones. */
export interface Outlook {
  /** The chance that a letter is in the word. */
  riskOf(letter: Letter): number;
  bestLetter(): Letter;
  pointsWith(letter: Letter): number;
  bankPoints: number;
  continuePoints(): number;
}

interface Plan {
  /** Undefined if safe letters alone will do. */
  letter?: number;
  points: () => number;
}

const maxRestarts = 6;
const sameWithin = 1e-9;

/** Many unlikely words cost much time and sway nothing, so a long list is planned on its head. */
function headOf(field: Field, words: Words, atLeast: number): Words {
  let wanted = 0.9 * weigh(field, words);
  const end = words.findIndex(
    (word, index) =>
      ((wanted -= field.weights[word] ?? 0) < 0 && index >= atLeast) || index >= 2500,
  );
  return end < 0 ? words : words.slice(0, end + 1);
}

function standIn({ alphabet, guessed, goal, lives, pattern, doubled }: Position): Stand {
  const guessesToGoal = alphabet.letters.length - goal + 1;
  return {
    lives,
    toGoal: doubled ? -1 : guessesToGoal - guessed.length,
    noble: !guessed.slice(0, guessesToGoal).some((letter) => pattern.includes(letter)),
  };
}

/**
 * Tries the most promising letters, each followed by the rule of thumb to the round's end. `effort`
 * is about how many words may be played out for that. At least one word must fit.
 */
export function lookAhead(
  field: Field,
  fitting: Words,
  position: Position,
  effort: number,
): Outlook {
  const words = headOf(field, fitting, Math.max(effort / 100, 20));
  const total = weigh(field, words);
  const stand = standIn(position);
  const risks = risksIn(field, fitting);
  const plannedRisks = risksIn(field, words);
  const riskOf = (letter: Letter): number => risks[field.letters.indexOf(letter)] ?? 0;
  const isSafe = (letter: Letter): boolean => plannedRisks[field.letters.indexOf(letter)] === 0;

  const width = Math.ceil(effort / words.length);
  const keepAt = (from: Stand): Keep | undefined =>
    keepFor(field, words, from, Math.min(width - 1, maxRestarts));

  function planFrom(from: Stand): Plan {
    if (from.toGoal === 0) {
      return { points: () => Math.max(pointsBanked(from), planFrom(afterMiss(from)).points()) };
    }
    const keep = keepAt(from);
    const pointsWith = (letter: number): number =>
      forecastGuess(field, words, from, letter, keep) / total;
    const surveyed = survey(field, words, from.lives);
    const [first, ...others] = field.letters
      .slice(0, width)
      .flatMap(() => takeLetter(surveyed, keep) ?? []);
    if (first === undefined) return { points: () => forecast(field, words, from) / total };
    if (others.length === 0 || from.lives > tightLives)
      return { letter: first, points: () => pointsWith(first) };

    const perfect = pointsSwept(field, from);
    let best = { letter: first, points: pointsWith(first) };
    for (const letter of others) {
      if (!hasAllLives(field, from) && best.points > perfect - sameWithin) break;
      const points = pointsWith(letter);
      if (points > best.points + sameWithin) best = { letter, points };
    }
    return { letter: best.letter, points: () => best.points };
  }

  const absent = plannedRisks.filter((risk) => risk === 0).length;
  let plan: Plan | undefined;
  const planned = (): Plan => (plan ??= planFrom(afterSafeLetters(field, stand, absent)));

  return {
    riskOf: (letter) => Math.min(riskOf(letter) / weigh(field, fitting), 1),
    bestLetter() {
      const [safest = ''] = field.letters
        .filter((letter) => !position.guessed.includes(letter))
        .sort((a, b) => Number(isSafe(b)) - Number(isSafe(a)) || riskOf(a) - riskOf(b));
      return isSafe(safest) ? safest : (field.letters[planned().letter ?? -1] ?? safest);
    },
    pointsWith(letter) {
      const index = field.letters.indexOf(letter);
      if (isSafe(letter)) return planned().points();
      return forecastGuess(field, words, stand, index, keepAt(stand)) / total;
    },
    bankPoints: pointsBanked(stand),
    continuePoints: () => planFrom(afterMiss(stand)).points(),
  };
}
