import { kindsWith, type KindWith } from './traits';

export const dailyKinds = kindsWith('daily');
export type DailyKind = KindWith<'daily'>;

export const dayMs = 86_400_000;

/** A challenge's day is the same all over the world: the date in UTC, such as `2026-12-24`. */
export const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const startOf = (date: string): number => Date.parse(`${date}T00:00:00Z`);

/** The first moment of the following day. */
export const endOf = (date: string): number => startOf(date) + dayMs;

const graceMs = 3_600_000;

/** Until then a challenge that was begun on its day still counts, so its answer stays hidden. */
export const closeOf = (date: string): number => endOf(date) + graceMs;

/** The days whose challenges may still be finished, the earliest first: two during the grace. */
export const datesInPlay = (time: number): string[] => [
  ...new Set([dateOf(time - graceMs), dateOf(time)]),
];

/** Whether a try was begun only once its day had closed. It then counts for nothing. */
export const isFromArchive = (game: { daily: string | null; startedAt: string }): boolean =>
  game.daily !== null && Date.parse(game.startedAt) >= closeOf(game.daily);
