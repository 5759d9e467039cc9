import { kindsWith, type KindWith } from './traits';

export const dailyKinds = kindsWith('daily');
export type DailyKind = KindWith<'daily'>;

export const dayMs = 86_400_000;

/** A challenge's day is the same all over the world: the date in UTC, such as `2026-12-24`. */
export const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const startOf = (date: string): number => Date.parse(`${date}T00:00:00Z`);

/** The first moment of the following day. */
export const endOf = (date: string): number => startOf(date) + dayMs;
