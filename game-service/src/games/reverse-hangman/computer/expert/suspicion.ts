import type { Lexicon } from '../../../lexicon';
import type { Field } from '../field';
import { sweepGreedily } from '../greedy';
import type { Position } from '../position';
import { tightLives } from './stand';

const trapWeight = 2;

const known = new WeakMap<Field, Float64Array>();

/**
 * A field's weights against a wordmaster who knows the game. Such a one goes for traps: the words
 * on which always taking the safest letter runs out of lives.
 */
export function suspectedWeights(field: Field, position: Position, lexicon: Lexicon): Float64Array {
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
