// Who is in an arena, who plays whom, and what they have scored. It all follows from a list of
// entries, which are stored, so an entry has to keep its meaning.
import type { Standing } from '@reverse-hangman/shared/contracts/tournament';
import { limits } from '@reverse-hangman/shared/limits';

export type Outcome = Standing['games'][number]['outcome'];

/** By seat. */
export type Pair<Item> = [Item, Item];

export interface Pairing {
  gameId: string;
  keys: Pair<string>;
}

/** Entries name a player by a key, and so hold nothing that a deleted account takes with it. */
export type Entry =
  /** They join or go on; or they have called, which brings back only one who is away. */
  | { type: 'joined' | 'called'; key: string; at: number }
  /** `renamed` has each replica read the player again. */
  | { type: 'paused' | 'away' | 'watches' | 'renamed'; key: string }
  | (Pairing & { type: 'paired'; at: number })
  | (Pairing & { type: 'begun' | 'dropped' })
  /** Without `outcomes`, it does not count. `absent` are those who let it run out. */
  | (Pairing & { type: 'ended'; at: number; outcomes: Pair<Outcome> | null; absent: string[] });

export interface Row {
  key: string;
  /** Who is `away` comes back with a sign of life. Who has `paused` has to ask. */
  state: 'in' | 'away' | 'paused';
  /** Whether they follow the arena by a watch, so that having none means that they have gone. */
  watches: boolean;
  /** Their last sign of life other than a watch. */
  seenAt: number;
  /** When they joined, or their last game ended. */
  freeAt: number;
  game: (Pairing & { pairedAt: number; begun: boolean }) | null;
  /** Those that have counted. */
  games: readonly {
    gameId: string;
    opponent: string;
    seat: number;
    outcome: Outcome;
    points: number;
  }[];
  points: number;
  /** How often they have come back, or changed their name. Its limit bounds their entries. */
  returns: number;
}

/** By key, in the order in which they came. */
export type Arena = ReadonlyMap<string, Row>;

const plainPoints: Record<Outcome, number> = { win: 2, draw: 1, loss: 0 };

export const isOnStreak = ({ games }: Row): boolean =>
  games.at(-1)?.outcome === 'win' && games.at(-2)?.outcome === 'win';

export const isFree = ({ state, game, games }: Row): boolean =>
  state === 'in' && game === null && games.length < limits.tournamentGames;

export const mayReturn = ({ returns }: Row): boolean => returns < limits.tournamentReturns;

export const isFull = (arena: Arena): boolean => arena.size >= limits.tournamentPlayers;

function scored(row: Row, { gameId, keys }: Pairing, outcomes: Pair<Outcome>): Row {
  const [seat, otherSeat] = row.key === keys[0] ? ([0, 1] as const) : ([1, 0] as const);
  const outcome = outcomes[seat];
  const points = plainPoints[outcome] * (isOnStreak(row) ? 2 : 1);
  const game = { gameId, opponent: keys[otherSeat], seat, outcome, points };
  return { ...row, games: [...row.games, game], points: row.points + points };
}

function afterGame(row: Row, ending: Extract<Entry, { type: 'ended' }>): Row {
  const { at, outcomes, absent } = ending;
  return {
    ...(outcomes ? scored(row, ending, outcomes) : row),
    state: absent.includes(row.key) ? 'paused' : row.state,
    seenAt: row.watches ? row.seenAt : at,
    freeAt: at,
    game: null,
  };
}

function ofPlayer(arena: Arena, entry: Extract<Entry, { key: string }>): Row | null {
  const { key } = entry;
  const row = arena.get(key);
  if (!row) {
    if (entry.type !== 'joined' || isFull(arena)) return null;
    const times = { seenAt: entry.at, freeAt: entry.at };
    return {
      key,
      state: 'in',
      watches: false,
      ...times,
      game: null,
      games: [],
      points: 0,
      returns: 0,
    };
  }
  const back = mayReturn(row) ? { ...row, state: 'in' as const, returns: row.returns + 1 } : null;
  const present = row.state === 'away' ? back : row;
  switch (entry.type) {
    case 'joined':
      return row.state === 'in' ? null : back && { ...back, seenAt: entry.at };
    case 'called':
      return present && { ...present, seenAt: entry.at };
    case 'watches':
      if (row.watches && present === row) return null;
      return present && { ...present, watches: true, seenAt: 0 };
    case 'paused':
      return row.state === 'paused' ? null : { ...row, state: 'paused' };
    case 'away':
      return isFree(row) ? { ...row, state: 'away' } : null;
    case 'renamed':
      return { ...row, returns: row.returns + 1 };
  }
}

function ofPair(arena: Arena, entry: Extract<Entry, Pairing>): Row[] {
  const { gameId, keys } = entry;
  const rows = keys.flatMap((key) => arena.get(key) ?? []);
  if (entry.type === 'paired') {
    const game = { gameId, keys, pairedAt: entry.at, begun: false };
    return rows.filter(isFree).length === 2 ? rows.map((row) => ({ ...row, game })) : [];
  }
  return rows.flatMap((row) => {
    const { game } = row;
    if (game?.gameId !== gameId) return [];
    if (entry.type === 'ended') return afterGame(row, entry);
    if (game.begun) return [];
    return { ...row, game: entry.type === 'begun' ? { ...game, begun: true } : null };
  });
}

/**
 * Gives the arena after these entries, and those of them that were `taken`. One that comes twice or
 * too late is left out, so nobody is paired twice and no result counts twice.
 */
export function advance(
  before: Arena,
  entries: readonly Entry[],
): { arena: Arena; taken: Entry[] } {
  if (entries.length === 0) return { arena: before, taken: [] };
  const arena = new Map(before);
  const taken: Entry[] = [];
  for (const entry of entries) {
    const rows = 'key' in entry ? [ofPlayer(arena, entry) ?? []].flat() : ofPair(arena, entry);
    for (const row of rows) arena.set(row.key, row);
    if (rows.length > 0) taken.push(entry);
  }
  return { arena: taken.length > 0 ? arena : before, taken };
}

/** The pairings whose games are not known to have begun. */
export const unbegunIn = (arena: Arena): NonNullable<Row['game']>[] =>
  [...arena.values()].flatMap(({ key, game }) =>
    game?.keys[0] === key && !game.begun ? game : [],
  );
