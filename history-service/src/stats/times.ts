import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import type { TimeStat } from '@reverse-hangman/shared/contracts/stats';
import { bySize } from '@reverse-hangman/shared/games/hashi/shapes';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import type { Connection } from '../database/database';
import type { Archive } from '../games/archive';
import { cut, type Span } from '../games/span';
import type { Stretch } from '../rollups/tallies';
import { everybodysLedger, mergeTimes, playersLedger, readTimes } from '../rollups/times';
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
  const [stored, ...games] = await Promise.all([
    readTimes(connection, stretches),
    ...scraps.map((span) => gamesIn(connection, { ...selection, span })),
  ]);
  const inScraps = games
    .flat()
    .flatMap(({ solves = [] }) => solves)
    .filter(({ playerId }) => player === undefined || playerId === player);

  const shapes: TimesByShape = new Map();
  for (const times of [...stored, ...inScraps.map(timesOf)]) mergeTimes(shapes, times);
  return [...shapes.values()];
}

/** The most often solved first. */
export const timeStats = (
  { database }: Archive,
  selection: Selection,
  query: PageQuery,
): Promise<Page<TimeStat>> =>
  pageByOffset(query, async ({ skip, take }) =>
    (await timesIn(database, selection))
      .sort((one, other) => other.count - one.count || bySize(one, other))
      .slice(skip, skip + take)
      .map(({ totalMs, bestMs, ...counted }) => ({
        ...counted,
        averageMs: Math.round(totalMs / counted.count),
        bestMs,
      })),
  );
