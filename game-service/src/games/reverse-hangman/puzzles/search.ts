// Exact play to the end of a round, where the secret is any one of a few words.
import { pointsFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { afterHit, afterMiss, pointsBanked, type Stand } from '../computer/expert/stand';
import { sweptOutcome } from '../round';

/** A bit for each word of a search. */
export type WordSet = number;

export type Choice = { type: 'guess'; letter: Letter } | { type: 'bank' } | { type: 'continue' };

export interface Search {
  /** Expected points with best play afterwards, if the words of the set are equally likely. */
  pointsWith(choice: Choice, set: WordSet): number;
  /** The words that best play sweeps after continuing. */
  swept(set: WordSet): WordSet;
}

export interface Start extends Stand {
  maxLives: number;
  /** The unguessed letters. */
  open: readonly Letter[];
}

/** A letter's holders, and the same by the places that it has in them. */
interface Cut {
  holders: WordSet;
  reveals: WordSet[];
}

const tiebreakPoints = pointsFor.sweep / 2;

export const setOf = <Word>(words: readonly Word[], isIn: (word: Word) => boolean): WordSet =>
  words.reduce((set, word, index) => (isIn(word) ? set | (1 << index) : set), 0);

const sizeOf = (set: WordSet): number => (set === 0 ? 0 : 1 + sizeOf(set & (set - 1)));

function cutBy(letter: Letter, words: readonly string[]): Cut {
  const byPlaces = new Map<number, WordSet>();
  words.forEach((word, index) => {
    const places = setOf(Array.from(word), (held) => held === letter);
    if (places !== 0) byPlaces.set(places, (byPlaces.get(places) ?? 0) | (1 << index));
  });
  const reveals = [...byPlaces.values()];
  return { reveals, holders: reveals.reduce((all, some) => all | some, 0) };
}

const isSafe = ({ holders }: Cut, set: WordSet): boolean => (holders & set) === 0;

/** A sure hit that shows nothing new. */
const isKnown = ({ reveals }: Cut, set: WordSet): boolean =>
  reveals.some((reveal) => (reveal & set) === set);

/** All of the words, at most 30, must fit the start. Points inside are summed over a set's words. */
export function searchAmong(words: readonly string[], start: Start): Search {
  const cuts = start.open.map((letter) => cutBy(letter, words));
  const telling = (set: WordSet): Cut[] =>
    cuts.filter((cut) => !isSafe(cut, set) && !isKnown(cut, set));
  const isSettled = (set: WordSet): boolean =>
    cuts.every(({ holders }) => (holders & set) === 0 || (holders & set) === set);

  const known = new Map<number, number>();

  function total(set: WordSet, stand: Stand): number {
    if (set === 0) return 0;
    const { lives, toGoal, noble } = stand;
    if (lives === 0) return toGoal === 0 ? tiebreakPoints * sizeOf(set) : 0;

    const key = ((set * 64 + Math.max(toGoal, -1) + 1) * 8 + lives) * 2 + Number(noble);
    const points = known.get(key) ?? bestTotal(set, stand);
    known.set(key, points);
    return points;
  }

  const totalWith = ({ holders, reveals }: Cut, set: WordSet, stand: Stand): number =>
    reveals.reduce(
      (sum, reveal) => sum + total(set & reveal, afterHit(stand)),
      total(set & ~holders, afterMiss(stand)),
    );

  /** Before the goal, even a letter that tells nothing is a step. One of each sort stands for all. */
  function idleSteps(set: WordSet, { lives, toGoal }: Stand): Cut[] {
    const hitsMade = start.lives - lives;
    const missesMade = start.toGoal - toGoal - hitsMade;
    const safe = cuts.filter((cut) => isSafe(cut, set)).slice(missesMade, missesMade + 1);
    return [...safe, ...cuts.filter((cut) => isKnown(cut, set)).slice(hitsMade, hitsMade + 1)];
  }

  function bestTotal(set: WordSet, stand: Stand): number {
    const { lives, toGoal, noble } = stand;
    if (toGoal === 0)
      return Math.max(pointsBanked(stand) * sizeOf(set), total(set, afterMiss(stand)));
    // Past the goal, safe letters cost nothing and can wait.
    if (toGoal < 0 && isSettled(set))
      return pointsFor[sweptOutcome(noble, lives === start.maxLives)] * sizeOf(set);
    const choices = toGoal < 0 ? telling(set) : [...telling(set), ...idleSteps(set, stand)];
    return Math.max(...choices.map((cut) => totalWith(cut, set, stand)));
  }

  function swept(set: WordSet, stand: Stand): WordSet {
    if (stand.lives === 0) return 0;
    if (isSettled(set)) return set;
    const cut = telling(set).find((one) => totalWith(one, set, stand) === total(set, stand));
    if (!cut) return 0;
    return cut.reveals.reduce(
      (all, reveal) => all | swept(set & reveal, afterHit(stand)),
      swept(set & ~cut.holders, afterMiss(stand)),
    );
  }

  return {
    pointsWith(choice, set) {
      if (choice.type === 'bank') return pointsBanked(start);
      const cut = choice.type === 'guess' && cuts[start.open.indexOf(choice.letter)];
      return (cut ? totalWith(cut, set, start) : total(set, afterMiss(start))) / sizeOf(set);
    },
    swept: (set) => swept(set, afterMiss(start)),
  };
}
