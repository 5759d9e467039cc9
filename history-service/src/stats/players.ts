import { dayMs } from '@reverse-hangman/shared/games/daily';
import type { Connection } from '../database/database';
import { selectAmong, sql, type Sql } from '../database/sql';
import { cut, type Span } from '../games/span';
import { readAttendance } from '../rollups/attendance';
import { anyDictionary, slotMs } from '../rollups/series';
import { participantsIn, type Selection } from './selection';

/** How many different players a selection has that lies within one day. */
export async function countPlayers(connection: Connection, selection: Selection): Promise<number> {
  const { kind, dictionary = anyDictionary, span } = selection;
  const rowsIn = (part: Span): Sql => participantsIn({ ...selection, span: part });
  const playersIn = (part: Span): Promise<{ playerId: string }[]> =>
    connection.$queryRaw`SELECT DISTINCT playerId FROM ${rowsIn(part)}`;

  const { whole: slots, ends } = cut(span, slotMs.play);
  const fromMidnight = span.start % dayMs === 0;
  if (!slots || !(fromMidnight || span.end % dayMs === 0)) return (await playersIn(span)).length;

  const [counted, ...inScrap] = await Promise.all([
    readAttendance(
      connection,
      { kind, dictionary },
      fromMidnight ? 'arrivals' : 'departures',
      slots,
    ),
    ...ends.map(playersIn),
  ]);
  const others = inScrap.flat().map(({ playerId }) => playerId);
  const inSlots = rowsIn({ start: slots.start * slotMs.play, end: slots.end * slotMs.play });
  const twice = await selectAmong(
    connection,
    others,
    (ids) => sql`SELECT /*+ INDEX(Participant PRIMARY) */ DISTINCT playerId
      FROM ${inSlots} AND playerId IN (${ids})`,
  );
  return counted + others.length - twice.length;
}
