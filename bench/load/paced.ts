import { setTimeout as sleep } from 'node:timers/promises';
import type { Arena } from './contender';
import { gather, openMatch, pairsIn } from './match';
import { startMeter, untilQuiet, type Spent } from './meter';
import { scripts } from './script';

/** In milliseconds. A move is timed from when it was due until the opponent had it. */
export interface Times {
  /** From asking for a room until both players have the game on a new socket. */
  starts: number[];
  /** A match's first, and any other that fell due before it had started. */
  firstMoves: number[];
  laterMoves: number[];
}

const noTimes = (): Times => ({ starts: [], firstMoves: [], laterMoves: [] });

export interface Crowd {
  observe(seconds: number): Promise<{ times: Times; spent: Spent }>;
  leave(): Promise<void>;
}

export const paceMs = 3000;

/**
 * Keeps `count` matches going, each with a move at fixed times. A move that is held up behind the
 * last one is timed from when it was due, so a stall shows in full.
 */
export async function startCrowd(arena: Arena, count: number): Promise<Crowd> {
  const nextScript = scripts();
  const pairs = await pairsIn(arena, count);
  const tables = await gather([...pairs.entries()], async ([index, pair]) => {
    const match = await openMatch(pair, nextScript());
    // At all stages, as in a real crowd, so that words are chosen and matches end all the time.
    const toPlay = (index * 37) % match.movesLeft();
    for (let played = 0; played < toPlay; played++) await match.move();
    return { pair, match };
  });
  await untilQuiet(arena);

  let times = noTimes();
  let endsAt = Infinity;
  const startsAt = performance.now() + paceMs / 10;
  const playing = tables.map(async ({ pair, match }, index) => {
    let firstUntil = -Infinity;
    for (let due = startsAt + (paceMs * index) / count; due < endsAt; due += paceMs) {
      await sleep(Math.max(0, Math.ceil(due - performance.now())));
      const from = Math.min(due, performance.now());
      const arrivedAt = await match.move();
      (due <= firstUntil ? times.firstMoves : times.laterMoves).push(arrivedAt - from);
      if (match.movesLeft() > 0) continue;
      match.close();
      const askedAt = performance.now();
      match = await openMatch(pair, nextScript());
      times.starts.push(performance.now() - askedAt);
      firstUntil = Math.max(due + paceMs, performance.now());
    }
    return match;
  });

  return {
    async observe(seconds) {
      times = noTimes();
      const meter = startMeter(arena);
      await sleep(seconds * 1000);
      return { times: structuredClone(times), spent: meter() };
    },
    async leave() {
      endsAt = performance.now();
      for (const match of await Promise.all(playing)) match.close();
    },
  };
}
