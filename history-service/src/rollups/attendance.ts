// Different players cannot be added up over time. But those of a day's beginning are the ones who
// have arrived by then, and those of its end are the ones who are yet to leave.
import type { Connection } from '../database/database';
import { raw, selectAmong, sql, writeRows, type Numeric } from '../database/sql';
import { within } from '../games/filters';
import type { Span } from '../games/span';
import type { Scope } from './series';

export type Movement = 'arrivals' | 'departures';

export type Movements = Record<Movement, number>;

/** Adds to the figures of some slots. The caller holds the write lock. */
export async function addAttendance(
  transaction: Connection,
  { kind, dictionary }: Scope,
  changes: Map<number, Movements>,
): Promise<void> {
  const changed = [...changes].filter(([, { arrivals, departures }]) => arrivals || departures);
  const rows = await selectAmong<Record<'slot' | Movement, Numeric>>(
    transaction,
    changed.map(([slot]) => slot),
    (slots) => sql`SELECT slot, arrivals, departures FROM Attendance
      WHERE kind = ${kind} AND dictionary = ${dictionary} AND slot IN (${slots})`,
  );
  const stored = new Map(rows.map((row) => [Number(row.slot), row]));
  const totals = changed.map(([slot, { arrivals, departures }]) => ({
    kind,
    dictionary,
    slot,
    arrivals: arrivals + Number(stored.get(slot)?.arrivals ?? 0),
    departures: departures + Number(stored.get(slot)?.departures ?? 0),
  }));
  await writeRows(transaction, 'REPLACE', 'Attendance', totals);
}

export async function readAttendance(
  connection: Connection,
  { kind, dictionary }: Scope,
  movement: Movement,
  slots: Span,
): Promise<number> {
  const [row] = await connection.$queryRaw<{ players: Numeric | null }[]>`
    SELECT SUM(${raw(movement)}) AS players FROM Attendance
    WHERE kind = ${kind} AND dictionary = ${dictionary} AND ${within('slot', slots)}`;
  return Number(row?.players ?? 0);
}
