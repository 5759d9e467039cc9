import type { Arena, Contender } from './contender';
import { gather, openMatch, pairsIn, type Match } from './match';
import { untilQuiet } from './meter';
import { scripts, type Script } from './script';
import { residentMb } from './usage';

export const collectable = ['--import', new URL('collector.js', import.meta.url).href];

export async function collectedMb(arena: Arena): Promise<number> {
  await untilQuiet(arena);
  process.kill(arena.server.pid, 'SIGURG');
  await untilQuiet(arena);
  return residentMb(arena.server.pid);
}

const movesPlayed = 5;

async function openMatches(arena: Arena, count: number, next: () => Script): Promise<Match[]> {
  return gather(await pairsIn(arena, count), async (pair) => {
    const match = await openMatch(pair, next());
    for (let moves = 0; moves < movesPlayed; moves++) await match.move();
    return match;
  });
}

/** What `count` more open matches add to a new server, once a first lot has warmed it up. */
export async function kbPerMatch(
  contender: Contender,
  warmUp: number,
  count: number,
): Promise<{ server: number; store: number }> {
  const arena = await contender.start(collectable);
  const next = scripts();
  const first = await openMatches(arena, warmUp, next);
  const before = { server: await collectedMb(arena), store: residentMb(arena.storePid) };
  const more = await openMatches(arena, count, next);
  const after = { server: await collectedMb(arena), store: residentMb(arena.storePid) };
  for (const match of [...first, ...more]) match.close();
  await arena.stop();
  return {
    server: ((after.server - before.server) * 1024) / count,
    store: ((after.store - before.store) * 1024) / count,
  };
}
