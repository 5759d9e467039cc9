// Who plays whom next, and on which side.
import type { Arena, Pair, Row } from './arena';
import { tableOf } from './table';

/** For a look at the last game's result. */
export const restMs = 2000;

/**
 * In a small field two who finish together mostly find nobody else free, and would play each other
 * all evening. So before a third game in a row, they wait this long for another game to end.
 */
export const patienceMs = 30_000;
const smallField = 100;

type Couple = Pair<Row>;
type Test = (one: Row, other: Row) => boolean;

const haveJustMet: Test = (one, other) =>
  one.games.at(-1)?.opponent === other.key || other.games.at(-1)?.opponent === one.key;

const haveMetTwice: Test = ({ games }, other) =>
  games.at(-1)?.opponent === other.key && games.at(-2)?.opponent === other.key;

/** How much they are owed the first seat: by their count of each, and then by their last. */
const claimOf = ({ games }: Row): number =>
  games.reduce((sum, { seat }) => sum + 4 * seat - 2, 0) + (games.at(-1)?.seat ?? 0.5);

const seated = ([one, other]: Couple): Couple =>
  claimOf(other) > claimOf(one) ? [other, one] : [one, other];

/** Those who have waited longest choose first, so nobody is left over twice running. */
export function pairUp(arena: Arena, free: readonly Row[], mayMeet: Test, now: number): Couple[] {
  const positions = new Map(tableOf(arena).map(({ row }, position) => [row.key, position]));
  const gap = (one: Row, other: Row): number =>
    Math.abs((positions.get(one.key) ?? 0) - (positions.get(other.key) ?? 0));
  const isRested = ({ games, freeAt }: Row): boolean =>
    games.length === 0 || now - freeAt >= restMs;
  const isFresh: Test = (one, other) => mayMeet(one, other) && !haveJustMet(one, other);

  const playing = [...arena.values()].filter(({ game }) => game !== null).length;
  const left = new Set(free.toSorted((a, b) => a.freeAt - b.freeAt));
  const couples: Couple[] = [];

  function nearest(one: Row, suits: (other: Row) => boolean): Row | undefined {
    let best: Row | undefined;
    for (const other of left)
      if (other !== one && suits(other) && (!best || gap(one, other) < gap(one, best)))
        best = other;
    return best;
  }

  function couple(one: Row, other: Row): void {
    couples.push([one, other]);
    left.delete(one);
    left.delete(other);
  }

  /** Two who are left over take the halves of the nearest couple, if all then have somebody new. */
  function swapIn(one: Row, other: Row): boolean {
    const [swap] = couples
      .flatMap(([a, b], at) => [
        { at, mine: a, theirs: b },
        { at, mine: b, theirs: a },
      ])
      .filter(({ mine, theirs }) => isFresh(one, mine) && isFresh(other, theirs))
      .sort((a, b) => gap(one, a.mine) - gap(one, b.mine));
    if (!swap) return false;
    couples.splice(swap.at, 1);
    couple(one, swap.mine);
    couple(other, swap.theirs);
    return true;
  }

  function isWorthWaiting(one: Row, other: Row): boolean {
    const isEarly = now - one.freeAt < patienceMs;
    return haveMetTwice(one, other) && isEarly && playing > 0 && playing < smallField;
  }

  /** Somebody new whose rest is cut short, or else their last opponent. */
  const lastResortOf = (one: Row): Row | undefined =>
    nearest(one, (some) => isFresh(one, some)) ??
    nearest(one, (some) => isRested(some) && mayMeet(one, some) && !isWorthWaiting(one, some));

  for (const one of left) {
    const other = isRested(one) && nearest(one, (some) => isRested(some) && isFresh(one, some));
    if (other) couple(one, other);
  }
  // Those who are left and have rested have just met, may not meet, or are alone. The odd one out
  // waits, or in an odd field every rest would be cut short.
  const rested = [...left].filter(isRested);
  if (rested.length === 1 && left.size % 2 === 1) return couples.map(seated);
  for (const one of rested) {
    if (!left.has(one)) continue;
    const other = nearest(one, isRested);
    const next = other && swapIn(one, other) ? undefined : lastResortOf(one);
    if (next) couple(one, next);
  }
  return couples.map(seated);
}
