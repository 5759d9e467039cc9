import type { Lexicon } from '../../../lexicon';
import { seededRandom, type Random } from '../../../random';
import { fieldFor, wordsThatFit, type Field } from '../field';
import { greedyGuesser, sweepGreedily } from '../greedy';
import type { Guesser, Position } from '../position';
import { lookAhead, type Outlook } from './outlook';
import { tightLives } from './stand';

const trapWeight = 2;

const known = new WeakMap<Field, Float64Array>();

/**
 * A field's weights against a wordmaster who knows the game. Such a one goes for traps: the words
 * on which always taking the safest letter runs out of lives.
 */
function suspectedWeights(field: Field, position: Position, lexicon: Lexicon): Float64Array {
  if (position.maxLives > tightLives) return field.weights;
  let weights = known.get(field);
  if (!weights) {
    const opening = { ...position, pattern: [], guessed: [], lives: position.maxLives };
    const swept = new Set(sweepGreedily(field, opening, lexicon).flatMap(({ words }) => words));
    weights = field.weights.map((weight, word) => (swept.has(word) ? weight : weight * trapWeight));
    known.set(field, weights);
  }
  return weights;
}

const fullEffort = 3000;

/** For rehearsals, of which many are played while somebody waits. */
export const hastyEffort = 300;

/** Each move is planned on weights that are off by up to this share, so that no word always wins. */
const whim = 0.3;

export function expertGuesser(lexicon: Lexicon, random: Random, effort = fullEffort): Guesser {
  function outlookOn(position: Position): Outlook | null {
    const field = fieldFor(position, lexicon);
    const words = wordsThatFit(field, position);
    if (words.length === 0) return null;

    // Thousands of draws are too many for a secure source.
    const cheap = seededRandom(Math.floor(random() * 2 ** 32));
    const weights = suspectedWeights(field, position, lexicon).slice();
    for (const word of words) weights[word] = (weights[word] ?? 0) * (1 + whim * (2 * cheap() - 1));
    return lookAhead({ field: { ...field, weights }, effort, random }, words, position);
  }

  return {
    chooseLetter: (position) =>
      outlookOn(position)?.bestLetter() ?? greedyGuesser(lexicon).chooseLetter(position),
    shouldContinue(position) {
      const outlook = outlookOn(position);
      return outlook !== null && outlook.continuePoints() > outlook.bankPoints;
    },
  };
}
