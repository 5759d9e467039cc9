import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import { timeStatSchema, type TimeStat } from '@reverse-hangman/shared/contracts/stats';
import { bySize } from '@reverse-hangman/shared/games/hashi/shapes';
import { pageUpTo, positionIn } from '@reverse-hangman/shared/node/paging';
import type * as z from 'zod';
import type { Connection } from '../database/database';
import type { Archive } from '../games/archive';
import { credibleSolves } from '../games/credible';
import { cut, type Span } from '../games/span';
import type { Stretch } from '../rollups/tallies';
import {
  everybodysLedger,
  isNewToAll,
  mergeTimes,
  playersLedger,
  readTimes,
} from '../rollups/times';
import { seriesOf, timesOf, type Ledger, type Times, type TimesByShape } from '../rollups/times';
import { gamesIn, type Plan } from './reading';
import type { Selection } from './selection';

function planFor(ledger: Ledger, span: Span): Plan {
  const stretches: Stretch[] = [];
  let scraps = [span];
  for (const periodMs of ledger.periodsMs) {
    const cuts = scraps.map((scrap) => cut(scrap, periodMs));
    const series = seriesOf(ledger, periodMs);
    stretches.push(...cuts.flatMap(({ whole }) => (whole ? [{ series, ...whole }] : [])));
    scraps = cuts.flatMap(({ ends }) => ends);
  }
  return { stretches, scraps };
}

function planOf({ player, listedOnly, span }: Selection): Plan {
  if (player === undefined) return planFor(everybodysLedger, span);
  const listed = planFor(playersLedger(player, true), span);
  const unlisted = listedOnly ? [] : planFor(playersLedger(player, false), span).stretches;
  return { ...listed, stretches: [...listed.stretches, ...unlisted] };
}

async function timesIn(connection: Connection, selection: Selection): Promise<Times[]> {
  const { kind, dictionary, player } = selection;
  if (kind !== 'hashi' || dictionary !== undefined) return [];
  const { stretches, scraps } = planOf(selection);
  const shapes: TimesByShape = new Map();
  for (const times of await readTimes(connection, stretches)) mergeTimes(shapes, times);
  for await (const games of gamesIn(connection, selection, scraps)) {
    const solves = games
      .filter((game) => player !== undefined || isNewToAll(game))
      .flatMap(credibleSolves)
      .filter(({ playerId }) => player === undefined || playerId === player);
    for (const solve of solves) mergeTimes(shapes, timesOf(solve));
  }
  return [...shapes.values()];
}

const positionSchema = timeStatSchema.pick({
  count: true,
  width: true,
  height: true,
  difficulty: true,
});
type Position = z.infer<typeof positionSchema>;

const mostSolvedFirst = (one: Position, other: Position): number =>
  other.count - one.count || bySize(one, other);

export async function timeStats(
  { database }: Archive,
  selection: Selection,
  { cursor, limit }: PageQuery,
): Promise<Page<TimeStat>> {
  const last = positionIn(positionSchema, cursor);
  const stats = (await timesIn(database, selection))
    .filter((times) => !last || mostSolvedFirst(last, times) < 0)
    .sort(mostSolvedFirst)
    .map(({ totalMs, bestMs, ...counted }) => ({
      ...counted,
      averageMs: Math.round(totalMs / counted.count),
      bestMs,
    }));
  return pageUpTo(limit, stats, (stat) => positionSchema.parse(stat));
}
