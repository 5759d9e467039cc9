import { dayMs } from '@reverse-hangman/shared/games/daily';
import type { Connection } from '../database/database';
import { selectAmong, sql, writeRows, type Numeric } from '../database/sql';
import { within } from '../games/filters';
import { dayOf } from '../games/span';
import type { StoredGame } from '../games/stored-game';
import { addAttendance, type Movements } from './attendance';
import { scopesOf, slotOf, type Scope } from './series';
import { entryOf } from './entry-of';

/** When a player finished the first and the last game of a day. */
interface Stay<Time = number> {
  first: Time;
  last: Time;
}

interface Visit extends Stay<Numeric> {
  playerId: string;
  kind: string;
  dictionary: string | null;
}

interface Day extends Scope {
  day: number;
  games: number;
  /** By player: in the games at hand, and in those that are counted besides. */
  stays: Map<string, Stay>;
  otherStays: Map<string, Stay>;
}

const spanning = (one: Stay, other: Stay = one): Stay => ({
  first: Math.min(one.first, other.first),
  last: Math.max(one.last, other.last),
});

/** What the counted Participant rows say of these games' players, on these games' days. */
export async function readVisits(transaction: Connection, games: StoredGame[]): Promise<Visit[]> {
  const playersByDay = new Map<number, string[]>();
  for (const { finishedAt, players } of games) {
    entryOf(playersByDay, dayOf(finishedAt), () => []).push(...players);
  }
  const visits: Visit[][] = [];
  for (const [day, players] of playersByDay) {
    const span = { start: day * dayMs, end: (day + 1) * dayMs };
    const rows = await selectAmong<Visit>(
      transaction,
      players,
      (ids) => sql`
        SELECT playerId, kind, dictionary, MIN(finishedAt) AS first, MAX(finishedAt) AS last
        FROM Participant WHERE playerId IN (${ids}) AND ${within('finishedAt', span)} AND counted = 1
        GROUP BY playerId, kind, dictionary`,
    );
    visits.push(rows);
  }
  return visits.flat();
}

const keyOf = ({ kind, dictionary }: Scope, day: number): string => `${kind}/${dictionary}/${day}`;

function daysOf(games: StoredGame[], visits: Visit[]): Iterable<Day> {
  const days = new Map<string, Day>();
  for (const { summary, dictionary, finishedAt, players } of games) {
    const day = dayOf(finishedAt);
    const moment = { first: finishedAt, last: finishedAt };
    for (const scope of scopesOf(summary.kind, dictionary)) {
      const total = entryOf(days, keyOf(scope, day), (): Day => {
        return { ...scope, day, games: 0, stays: new Map(), otherStays: new Map() };
      });
      total.games++;
      for (const id of players) total.stays.set(id, spanning(moment, total.stays.get(id)));
    }
  }
  for (const { playerId, kind, dictionary, first, last } of visits) {
    const stay = { first: Number(first), last: Number(last) };
    for (const scope of scopesOf(kind, dictionary)) {
      const others = days.get(keyOf(scope, dayOf(stay.first)))?.otherStays;
      others?.set(playerId, spanning(stay, others.get(playerId)));
    }
  }
  return days.values();
}

/** Adds the day's stays to its figures, or with a sign of -1 takes them away. */
async function change(transaction: Connection, total: Day, sign: number): Promise<void> {
  const slots = new Map<number, Movements>();
  const at = (time: number): Movements =>
    entryOf(slots, slotOf(time, 'play'), () => ({ arrivals: 0, departures: 0 }));
  function count({ first, last }: Stay, times: number): void {
    at(first).arrivals += times;
    at(last).departures += times;
  }
  let players = 0;
  for (const [id, stay] of total.stays) {
    const other = total.otherStays.get(id);
    count(spanning(stay, other), sign);
    if (other) count(other, -sign);
    else players += sign;
  }
  await addAttendance(transaction, total, slots);

  const { kind, dictionary, day, games } = total;
  if (games === 0 && players === 0) return;
  const found = await transaction.$executeRaw`
    UPDATE DayTotal SET games = games + ${games}, players = players + ${players}
    WHERE kind = ${kind} AND dictionary = ${dictionary} AND day = ${day}`;
  if (found > 0) return;
  await writeRows(transaction, 'INSERT', 'DayTotal', [{ kind, dictionary, day, games, players }]);
}

/** `visits` are those from before the games' Participant rows are counted. */
export async function addToDays(
  transaction: Connection,
  games: StoredGame[],
  visits: Visit[],
): Promise<void> {
  for (const day of daysOf(games, visits)) await change(transaction, day, 1);
}

/** Changes who played in games that count either way. The player has no Participant rows for them. */
const changePlayer =
  (sign: number) =>
  async (transaction: Connection, playerId: string, games: StoredGame[]): Promise<void> => {
    const counted = games
      .filter(({ heldUntil }) => heldUntil === null)
      .map((game) => ({ ...game, players: [playerId] }));
    for (const day of daysOf(counted, await readVisits(transaction, counted))) {
      await change(transaction, { ...day, games: 0 }, sign);
    }
  };

export const addPlayerToDays = changePlayer(1);
export const dropPlayerFromDays = changePlayer(-1);
