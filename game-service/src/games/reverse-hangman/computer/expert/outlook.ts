import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { Position } from '../position';
import { risksIn, weigh, type Field, type Words } from './field';
import { forecast, forecastGuess } from './forecast';
import { keepFor } from './keep';
import {
  afterMiss,
  afterSafeLetters,
  hasAllLives,
  pointsBanked,
  pointsSwept,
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
  points: number;
}

const restarts = 6;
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
  const words = headOf(field, fitting, Math.max(effort / 200, 20));
  const total = weigh(field, words);
  const stand = standIn(position);
  const risks = risksIn(field, fitting);
  const plannedRisks = risksIn(field, words);
  const riskOf = (letter: Letter): number => risks[field.letters.indexOf(letter)] ?? 0;
  const isSafe = (letter: Letter): boolean => plannedRisks[field.letters.indexOf(letter)] === 0;

  function planFrom(from: Stand): Plan {
    if (from.toGoal === 0)
      return { points: Math.max(pointsBanked(from), planFrom(afterMiss(from)).points) };

    const keep = keepFor(field, words, from, restarts);
    // With more than three lives, the rule of thumb is all but perfect.
    const width = Math.ceil(effort / words.length / (from.lives > 3 ? 6 : 1));
    const perfect = pointsSwept(field, from);
    let best: Plan | undefined;
    const surveyed = survey(field, words, from.lives);
    const shortlist = field.letters.slice(0, width).flatMap(() => takeLetter(surveyed, keep) ?? []);
    for (const letter of shortlist) {
      const points = forecastGuess(field, words, from, letter, keep) / total;
      if (!best || points > best.points + sameWithin) best = { letter, points };
      if (!hasAllLives(field, from) && points > perfect - sameWithin) break;
    }
    return best ?? { points: forecast(field, words, from) / total };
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
      if (isSafe(letter)) return planned().points;
      return (
        forecastGuess(field, words, stand, index, keepFor(field, words, stand, restarts)) / total
      );
    },
    bankPoints: pointsBanked(stand),
    continuePoints: () => planFrom(afterMiss(stand)).points,
  };
}
