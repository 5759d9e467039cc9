import type { Connection } from '../database/database';
import { selectAmong, sql, writeRows } from '../database/sql';
import { within } from '../games/filters';
import { dayMs, dayOf } from '../games/span';
import type { StoredGame } from '../games/stored-game';
import { scopesOf, type Scope } from './series';
import { entryOf } from './tallies';

interface Visit {
  playerId: string;
  kind: string;
  dictionary: string | null;
}

interface Day extends Scope {
  day: number;
  games: number;
  players: Set<string>;
}

const keyOf = ({ kind, dictionary }: Scope, day: number): string => `${kind}/${dictionary}/${day}`;

/** The days of these games, each with those of their players whom no counted Participant row has. */
async function daysOf(transaction: Connection, games: StoredGame[]): Promise<Day[]> {
  const days = new Map<string, Day>();
  const playersByDay = new Map<number, string[]>();
  for (const { summary, dictionary, finishedAt, players } of games) {
    const day = dayOf(finishedAt);
    entryOf(playersByDay, day, () => []).push(...players);
    for (const scope of scopesOf(summary.kind, dictionary)) {
      const total = entryOf(days, keyOf(scope, day), () => ({
        ...scope,
        day,
        games: 0,
        players: new Set<string>(),
      }));
      total.games++;
      for (const id of players) total.players.add(id);
    }
  }

  for (const [day, players] of playersByDay) {
    const span = { start: day * dayMs, end: (day + 1) * dayMs };
    const visits = await selectAmong<Visit>(
      transaction,
      players,
      (ids) => sql`SELECT DISTINCT playerId, kind, dictionary FROM Participant
        WHERE playerId IN (${ids}) AND ${within('finishedAt', span)} AND counted = 1`,
    );
    for (const { playerId, kind, dictionary } of visits) {
      for (const scope of scopesOf(kind, dictionary)) {
        days.get(keyOf(scope, day))?.players.delete(playerId);
      }
    }
  }
  return [...days.values()];
}

async function change(
  transaction: Connection,
  at: Day,
  games: number,
  players: number,
): Promise<void> {
  const { kind, dictionary, day } = at;
  if (games === 0 && players === 0) return;
  const found = await transaction.$executeRaw`
    UPDATE DayTotal SET games = games + ${games}, players = players + ${players}
    WHERE kind = ${kind} AND dictionary = ${dictionary} AND day = ${day}`;
  if (found > 0) return;
  await writeRows(transaction, 'INSERT', 'DayTotal', [{ kind, dictionary, day, games, players }]);
}

/** To be called before the games' Participant rows are counted. */
export async function addToDays(transaction: Connection, games: StoredGame[]): Promise<void> {
  for (const day of await daysOf(transaction, games)) {
    await change(transaction, day, day.games, day.players.size);
  }
}

/** To be called once the player's Participant rows for these games are gone. */
export async function dropPlayerFromDays(
  transaction: Connection,
  playerId: string,
  games: StoredGame[],
): Promise<void> {
  const counted = games
    .filter(({ heldUntil }) => heldUntil === null)
    .map((game) => ({ ...game, players: [playerId] }));
  for (const day of await daysOf(transaction, counted)) {
    await change(transaction, day, 0, -day.players.size);
  }
}
