import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { pick } from '../../../random';
import type { Field, Words } from '../field';
import type { Position } from '../position';
import { risksIn, split, weigh } from '../words';
import { forecastHits } from './forecast';
import { planFor, type Plan, type Planner } from './plan';
import { afterMiss, pointsBanked, type Stand } from './stand';

/** What lies ahead of a guesser. All points are expected ones. */
export interface Outlook {
  /** The chance that a letter is in the word. */
  riskOf(letter: Letter): number;
  bestLetter(): Letter;
  pointsWith(letter: Letter): number;
  bankPoints: number;
  continuePoints(): number;
}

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

/** At least one word must fit. */
export function lookAhead(planner: Planner, fitting: Words, position: Position): Outlook {
  const { field, effort, random } = planner;
  const words = headOf(field, fitting, Math.max(effort / 100, 20));
  const total = weigh(field, words);
  const stand = standIn(position);
  const risks = risksIn(field, fitting);
  const plannedRisks = risksIn(field, words);
  const riskOf = (letter: Letter): number => risks[field.letters.indexOf(letter)] ?? 0;
  const isSafe = (letter: Letter): boolean => plannedRisks[field.letters.indexOf(letter)] === 0;

  let plan: Plan | undefined;
  const planned = (): Plan => (plan ??= planFor(planner, words, stand));

  return {
    riskOf: (letter) => Math.min(riskOf(letter) / weigh(field, fitting), 1),
    bestLetter() {
      const unguessed = field.letters.filter((letter) => !position.guessed.includes(letter));
      const safe = unguessed.filter(isSafe);
      const risky = safe.length === 0 && field.letters[planned().letter ?? -1];
      if (risky) return risky;
      const choice = safe.length > 0 ? safe : unguessed;
      const least = Math.min(...choice.map(riskOf));
      return pick(
        choice.filter((letter) => riskOf(letter) === least),
        random,
      );
    },
    pointsWith(letter) {
      const index = field.letters.indexOf(letter);
      if (isSafe(letter)) return planned().points() / total;
      // A miss is planned as carefully as a safe letter is, or the least risk would look like a loss.
      const { miss, hits } = split(field, words, index);
      const missed = miss.length > 0 ? planFor(planner, miss, afterMiss(stand)).points() : 0;
      return (missed + forecastHits(field, hits, stand)) / total;
    },
    bankPoints: pointsBanked(stand),
    continuePoints: () => planFor(planner, words, afterMiss(stand)).points() / total,
  };
}
