import { livesFor, pointsFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct } from '@reverse-hangman/shared/letters/fold';
import { layOut } from '../game-service/src/games/reverse-hangman/computer/field';
import { likeliestSet } from '../game-service/src/games/reverse-hangman/computer/words';
import { keepFor } from '../game-service/src/games/reverse-hangman/computer/expert/keep';

/**
 * The mean points on these words for a guesser who knows the list and never loses a round. It gets
 * a clean sweep on every word, and a noble one on those of the best set of letters that a long
 * search finds.
 */
export function ceilingOn(words: string[], alphabet: Alphabet): number {
  const shapes = new Map<string, string[]>();
  for (const word of words) {
    const shape = `${word.length} ${countDistinct(word)}`;
    shapes.set(shape, [...(shapes.get(shape) ?? []), word]);
  }

  const { 'clean-sweep': clean, 'noble-clean-sweep': noble, 'royal-sweep': royal } = pointsFor;
  let points = clean * words.length;
  for (const shaped of shapes.values()) {
    const field = layOut(
      shaped.map((letters) => ({ letters, rarity: 0, use: 'name' })),
      alphabet.letters,
    );
    const all = [...field.entries.keys()];
    const keep = keepFor(
      field,
      all,
      { lives: livesFor(field.distinct), toGoal: 1, noble: true },
      200,
    );
    const spelled = all.filter((word) =>
      Array.from(field.entries[word]?.letters ?? '').every(
        (letter) => keep?.[alphabet.letters.indexOf(letter)],
      ),
    );
    points +=
      (noble - clean) * spelled.length + (royal - noble) * likeliestSet(field, spelled).weight;
  }
  return points / words.length;
}
