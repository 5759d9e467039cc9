import { dayMs } from '@reverse-hangman/shared/games/daily';
import type { Connection } from '../database/database';
import { selectAmong, sql } from '../database/sql';
import { cut, type Span } from '../games/span';
import { readAttendance } from '../rollups/attendance';
import { anyDictionary, slotMs } from '../rollups/series';
import { participantsIn, type Selection } from './selection';
import { slicesOf } from './slices';

const gamesAtOnce = 500;

/** How many different players a selection has that lies within one day. */
export async function countPlayers(connection: Connection, selection: Selection): Promise<number> {
  const { kind, dictionary = anyDictionary, span } = selection;
  async function playersIn(part: Span): Promise<Set<string>> {
    const players = new Set<string>();
    for await (const slice of slicesOf(connection, { ...selection, span: part }, gamesAtOnce)) {
      const rows = await connection.$queryRaw<{ playerId: string }[]>`
        SELECT DISTINCT playerId FROM ${participantsIn(slice)}`;
      for (const { playerId } of rows) players.add(playerId);
    }
    return players;
  }

  const { whole: slots, ends } = cut(span, slotMs.play);
  const fromMidnight = span.start % dayMs === 0;
  if (!slots || !(fromMidnight || span.end % dayMs === 0)) return (await playersIn(span)).size;

  const [counted, ...inScrap] = await Promise.all([
    readAttendance(
      connection,
      { kind, dictionary },
      fromMidnight ? 'arrivals' : 'departures',
      slots,
    ),
    ...ends.map(playersIn),
  ]);
  const others = inScrap.flatMap((players) => [...players]);
  const inSlots = participantsIn({
    ...selection,
    span: { start: slots.start * slotMs.play, end: slots.end * slotMs.play },
  });
  const twice = await selectAmong(
    connection,
    others,
    (ids) => sql`SELECT /*+ INDEX(Participant PRIMARY) */ DISTINCT playerId
      FROM ${inSlots} AND playerId IN (${ids})`,
  );
  return counted + others.length - twice.length;
}
