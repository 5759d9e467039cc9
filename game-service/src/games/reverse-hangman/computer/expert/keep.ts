import { goalFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Field, Words } from '../field';
import { letterAt, likeliestSet, risksIn, weigh } from '../words';
import { hasAllLives, type Stand } from './stand';

/** By letter: whether it is to be left unguessed. */
export type Keep = readonly boolean[];

function lettersOf(field: Field, word: number): boolean[] {
  const held = field.letters.map(() => false);
  for (let nth = 0; nth < field.distinct; nth++) held[letterAt(field, word, nth)] = true;
  return held;
}

/** Swaps one kept letter for another for as long as that spells more weight. Gives what it spells. */
function improve(field: Field, words: Words, keep: boolean[]): Words {
  const size = keep.length;
  for (;;) {
    const spelled: number[] = [];
    const gains = new Float64Array(size);
    const losses = new Float64Array(size);
    /** At `added * size + dropped`: the part of a gain that needs the dropped letter. */
    const clashes = new Float64Array(size * size);

    for (const word of words) {
      let lacking = -1;
      let nth = 0;
      for (; nth < field.distinct; nth++) {
        const letter = letterAt(field, word, nth);
        if (keep[letter]) continue;
        if (lacking >= 0) break;
        lacking = letter;
      }
      if (nth < field.distinct) continue;

      const weight = field.weights[word] ?? 0;
      if (lacking < 0) spelled.push(word);
      else gains[lacking] = (gains[lacking] ?? 0) + weight;
      const [tally, row] = lacking < 0 ? [losses, 0] : [clashes, lacking * size];
      for (nth = 0; nth < field.distinct; nth++) {
        const at = row + letterAt(field, word, nth);
        tally[at] = (tally[at] ?? 0) + weight;
      }
    }

    const best = { added: 0, dropped: 0, gain: 1e-9 };
    for (let added = 0; added < size; added++) {
      for (let dropped = 0; dropped < size && gains[added]; dropped++) {
        const gain =
          (gains[added] ?? 0) - (clashes[added * size + dropped] ?? 0) - (losses[dropped] ?? 0);
        if (keep[dropped] && gain > best.gain) Object.assign(best, { added, dropped, gain });
      }
    }
    if (best.added === best.dropped) return spelled;
    keep[best.added] = true;
    keep[best.dropped] = false;
  }
}

/**
 * The letters to leave at the goal for the best chance of a noble sweep: as many as the goal allows,
 * spelling as much weight as they can. It climbs from the commonest letters, and from `restarts` words.
 */
function nobleKeep(field: Field, words: Words, restarts: number): Keep {
  const risks = risksIn(field, words);
  const commonestFirst = [...risks.keys()]
    .filter((letter) => risks[letter])
    .sort((a, b) => (risks[b] ?? 0) - (risks[a] ?? 0));
  const starts = [
    field.letters.map(() => false),
    ...words.slice(0, restarts).map((word) => lettersOf(field, word)),
  ];

  const climbs = starts.map((keep) => {
    const room = goalFor(field.distinct) - 1 - keep.filter(Boolean).length;
    for (const letter of commonestFirst.filter((one) => !keep[one]).slice(0, room))
      keep[letter] = true;
    const spelled = improve(field, words, keep);
    // A royal sweep adds as much to a noble clean one as that adds to a clean one.
    return { keep, worth: weigh(field, spelled) + likeliestSet(field, spelled).weight };
  });
  return climbs.reduce((best, climb) => (climb.worth > best.worth ? climb : best)).keep;
}

/** While no life is lost, the letters to stay away from: for a noble sweep, and then a royal one. */
export function keepFor(
  field: Field,
  words: Words,
  stand: Stand,
  restarts: number,
): Keep | undefined {
  if (!hasAllLives(field, stand)) return undefined;
  if (stand.toGoal > 0) return nobleKeep(field, words, restarts);
  return lettersOf(field, likeliestSet(field, words).word);
}
