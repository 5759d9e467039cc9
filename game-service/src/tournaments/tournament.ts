// A tournament's terms and times, as they are stored.
import { randomUUID } from 'node:crypto';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { TournamentOutline } from '@reverse-hangman/shared/contracts/tournament';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Outage } from '../live/uptime';
import type { Schema, Versioned } from '../store/collections';
import { isFree, unbegunIn, type Arena, type Entry } from './arena';

type Terms = 'code' | 'kind' | 'title' | 'settings' | 'minutes' | 'visibility' | 'bots' | 'host';

export interface StoredTournament
  extends Versioned, Pick<TournamentOutline, Terms | 'status' | 'playerCount'> {
  startsAt: number;
  endsAt: number;
  /** The end of the last outage that `endsAt` allows for. */
  madeUpUntil: number;
  /** When the conductor last looked at it. */
  lookedAt: number;
  /** Whether its players know that it has begun. */
  announced: boolean;
  /** Its arena's entries are those of so many pages, and then the `recent` ones. */
  pageCount: number;
  recent: Entry[];
  /** It is then kept for a while as a shell, so that a repeated request cannot use its code again. */
  deletedAt?: number;
}

export const tournamentLists = {
  /** Those that have not ended. */
  public: 'public',
  openOf: (hostId: string): string => `open ${hostId}`,
};

export const tournamentsSchema: Schema<StoredTournament> = {
  name: 'tournament',
  idOf: ({ code }) => code,
  listsOf({ status, visibility, host }) {
    if (status === 'over') return [];
    const own = tournamentLists.openOf(host.id);
    return visibility === 'public' ? [own, tournamentLists.public] : [own];
  },
};

export const originType = 'tournament';

export const noSuchTournament = (): ProblemError =>
  new ProblemError('not-found', 'There is no tournament with this code.');

export const anonymousName = 'Anonymous';

/** With an id for one place alone, so that nothing can be tied to the person. */
export const anonymous = (): Player => ({ id: randomUUID(), name: anonymousName, guest: true });

/** What makes a shell of it. The conductor clears the rest away. */
export const deleted = (now: number): Partial<StoredTournament> => ({
  status: 'over',
  title: null,
  settings: {},
  host: anonymous(),
  deletedAt: now,
});

/** After a longer one its players have gone home, and it ends at its time. */
const longestMadeUpMs = 30 * 60_000;

function madeUpFor(tournament: StoredTournament, { from, until }: Outage): StoredTournament {
  const { startsAt, endsAt, madeUpUntil } = tournament;
  if (from === null || from >= endsAt) return tournament;
  const lostMs = until - Math.max(from, startsAt, madeUpUntil);
  if (lostMs <= 0 || lostMs > longestMadeUpMs) return tournament;
  return { ...tournament, endsAt: endsAt + lostMs, madeUpUntil: until };
}

/** Begins or ends it when its time has come. The same object, if nothing has changed. */
export function keepTime(before: StoredTournament, outage: Outage, now: number): StoredTournament {
  if (before.status === 'over' || now < before.startsAt) return before;
  const tournament = madeUpFor(before, outage);
  const status = now < tournament.endsAt ? 'playing' : 'over';
  return status === tournament.status ? tournament : { ...tournament, status };
}

const lookEveryMs = { pairing: 250, calm: 5000 };

/** Longer than a request's key gives the same code. */
export const shellKeptMs = 2 * dayMs;
export const unplayedKeptMs = 30 * dayMs;

export const isUnplayed = (arena: Arena): boolean =>
  [...arena.values()].every(({ games }) => games.length === 0);

/** When the conductor has to look at it next. */
export function wakeTimeOf(tournament: StoredTournament, arena: Arena): number | null {
  const { status, startsAt, endsAt, lookedAt, announced, deletedAt } = tournament;
  if (deletedAt !== undefined) return deletedAt;
  if (status === 'waiting') return startsAt;
  const soon = lookedAt + lookEveryMs.pairing;
  if (unbegunIn(arena).length > 0) return soon;
  if (status === 'over') return isUnplayed(arena) ? endsAt + unplayedKeptMs : null;

  const rows = [...arena.values()];
  if (!announced || rows.filter(isFree).length > 1) return soon;
  const isAttended = rows.some(({ state }) => state === 'in');
  return isAttended ? Math.min(endsAt, lookedAt + lookEveryMs.calm) : endsAt;
}
