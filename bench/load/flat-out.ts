import type { Arena } from './contender';
import { gather, openMatch, pairsIn, type Match } from './match';
import { startMeter, untilQuiet, type Spent } from './meter';
import type { Script } from './script';

export interface Waves {
  /** For each move but a match's last, the milliseconds until the opponent had it. */
  times: number[];
  /** On those moves alone. */
  onMoves: Spent[];
  matches: number;
  /** With all that goes into starting and ending the matches. */
  inAll: Spent;
}

async function playToLastMove(match: Match, times: number[]): Promise<void> {
  while (match.movesLeft() > 1) {
    const sentAt = performance.now();
    times.push((await match.move()) - sentAt);
  }
}

/**
 * Plays matches in waves, and finishes the wave in which time runs out. Replacing each match as it
 * ends would leave most of them waiting to connect: a busy Node accepts one connection a loop.
 */
export async function flatOut(
  arena: Arena,
  count: number,
  nextScript: () => Script,
): Promise<(seconds: number) => Promise<Waves>> {
  const pairs = await pairsIn(arena, count);
  return async (seconds) => {
    const times: number[] = [];
    const onMoves: Spent[] = [];
    const inAll = startMeter(arena);
    do {
      const matches = await gather(pairs, (pair) => openMatch(pair, nextScript()));
      await untilQuiet(arena);
      const meter = startMeter(arena);
      await Promise.all(matches.map((match) => playToLastMove(match, times)));
      onMoves.push(meter());
      await Promise.all(matches.map((match) => match.move().then(() => match.close())));
      await untilQuiet(arena);
    } while (inAll().elapsed < seconds * 1000);
    return { times, onMoves, matches: count * onMoves.length, inAll: inAll() };
  };
}
