// One player's notices as they are stored, and what may happen to them.
import type { Notice, ReadMarks } from '@reverse-hangman/shared/contracts/notice';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { limits } from '@reverse-hangman/shared/limits';
import { isUrgent } from '@reverse-hangman/shared/notice-wording';
import type { DowntimeMs } from '../engine/slow-clock';

interface Timed {
  /** Beside a deadline: the site's downtime that it allows for, as its game notes it. */
  downtimeMs?: number;
}

export type NewNotice<Each = Notice> = Each extends Notice ? Omit<Each, 'at'> & Timed : never;

/** A push that one browser has yet to get. */
export interface OwedPush {
  subscriptionId: string;
  dueAt: number;
  tries: number;
  /** It has waited once, since its player was on the site. */
  hasWaited?: true;
}

/** A dismissed notice stays, unseen, so that a repeat of it is known as one. */
export type Entry = Notice & Timed & { occasion?: string; dismissed?: true; owed?: OwedPush[] };

const hour = 3_600_000;
const day = 24 * hour;

/** With room for those whose withdrawal is still under way. */
const forEachGame = limits.slowGames + 10;

/** Each type has its own room, so that a flood of one pushes out none of another. */
const keeping: Record<Notice['type'], { most: number; days: number }> = {
  rating: { most: 20, days: 7 },
  rematch: { most: 20, days: 1 },
  'challenge-played': { most: 20, days: 30 },
  'challenge-received': { most: 20, days: 30 },
  // These outlast the longest turn and any outage in it. The turn's end withdraws them.
  'your-turn': { most: forEachGame, days: 60 },
  'time-low': { most: forEachGame, days: 60 },
  'game-over': { most: forEachGame, days: 30 },
  invited: { most: 50, days: 14 },
  'invitation-accepted': { most: 50, days: 14 },
  'invitation-declined': { most: 20, days: 7 },
  'friend-request': { most: 50, days: 30 },
  'friend-accepted': { most: 20, days: 7 },
  'tournament-begins': { most: 20, days: 1 },
  paired: { most: 20, days: 1 },
  closed: { most: 20, days: 7 },
};

const isOfLiveGame = (notice: Notice): boolean =>
  isUrgent(notice) || (notice.type === 'rating' && !notice.slow);

export const expiryOf = (notice: Notice): number =>
  Date.parse(notice.at) + (isOfLiveGame(notice) ? hour : keeping[notice.type].days * day);

export function trimmed(entries: Entry[]): Entry[] {
  const counts = new Map<Notice['type'], number>();
  return entries.filter(({ type }) => {
    const count = (counts.get(type) ?? 0) + 1;
    counts.set(type, count);
    return count <= keeping[type].most;
  });
}

export function noticeIn(entry: Entry): Notice {
  const notice = { ...entry };
  delete notice.occasion;
  delete notice.owed;
  delete notice.downtimeMs;
  return notice;
}

/** As with a game, the reader adds the outages since, so none of them has to write to an inbox. */
export async function withTrueDeadline(entry: Entry, total: DowntimeMs): Promise<Entry> {
  if (!('deadline' in entry) || entry.downtimeMs === undefined) return entry;
  const deadline = Date.parse(entry.deadline) + (await total()) - entry.downtimeMs;
  return { ...entry, deadline: new Date(deadline).toISOString() };
}

export const noticesIn = (entries: Entry[]): Notice[] =>
  entries.filter(({ dismissed }) => !dismissed).map(noticeIn);

export const isUnread = ({ read, dismissed }: Entry): boolean => !read && !dismissed;

export const isRepeatOf = (held: Entry, notice: NewNotice, occasion?: string): boolean =>
  held.type === notice.type && (occasion === undefined || occasion === held.occasion);

/** A repeat brings its fields, and changes nothing else. */
export function repeated(held: Entry, notice: NewNotice): Entry {
  const { at, read, occasion, dismissed, owed } = held;
  return { ...held, ...notice, at, read, occasion, dismissed, owed };
}

export const withRead = (entries: Entry[], { ids, until }: ReadMarks): Entry[] =>
  entries.map((entry) =>
    (ids?.includes(entry.id) ?? true) && (!until || Date.parse(entry.at) <= Date.parse(until))
      ? { ...entry, read: true, owed: undefined }
      : entry,
  );

export const withDismissed = (entries: Entry[], id: string): Entry[] =>
  entries.map((entry) =>
    entry.id === id ? { ...entry, dismissed: true, owed: undefined } : entry,
  );

/** A game outlives a deleted opponent, and so does its news. All else of theirs goes with them. */
export const withSender = (entries: Entry[], playerId: string, becomes: Player | null): Entry[] =>
  entries.flatMap((entry) => {
    if (!('from' in entry) || entry.from.id !== playerId) return entry;
    if (becomes) return { ...entry, from: becomes };
    if (!('gameId' in entry) || entry.type === 'rematch') return [];
    return { ...entry, from: { id: 'anonymous', name: 'Anonymous', guest: true } };
  });

/** The pushes of the others were for another player's browsers. */
export const merged = (own: Entry[], others: Entry[]): Entry[] =>
  [
    ...own,
    ...others
      .filter((other) => own.every(({ id }) => id !== other.id))
      .map((other) => ({ ...other, owed: undefined })),
  ].sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
