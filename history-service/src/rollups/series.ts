// The names of the series of running totals. No id, kind or dictionary holds a "/" or a "*".

export const anyDictionary = '*';

/** The words of all time are spread over several series, so that one game rewrites few of them. */
const shardCount = 16;

export const shardOf = (series: string, termId: number): string =>
  `${series}/${termId % shardCount}`;

export const shardsOf = (series: string): string[] =>
  Array.from({ length: shardCount }, (_, shard) => shardOf(series, shard));

/** Words are kept apart from the rest, which is small. */
export type Part = 'play' | 'words';

/** A day is cut into slots. Every time zone's midnight falls between two of them. */
export const slotMs: Record<Part, number> = { play: 300_000, words: 900_000 };

export const slotOf = (time: number, part: Part): number => Math.floor(time / slotMs[part]);

export interface Scope {
  kind: string;
  dictionary: string;
}

/** The dictionaries under which a game is in everybody's totals. */
export const scopesOf = (kind: string, dictionary: string | null): Scope[] =>
  [anyDictionary, ...(dictionary === null ? [] : [dictionary])].map((one) => ({
    kind,
    dictionary: one,
  }));

/** Everybody's totals through all time, by day. */
export const allTimeSeries = ({ kind, dictionary }: Scope, part: Part): string =>
  `*/${kind}/${dictionary}/${part}`;

/** Everybody's totals through one day, by slot. */
export const oneDaySeries = ({ kind, dictionary }: Scope, part: Part, day: number): string =>
  `*${day}/${kind}/${dictionary}/${part}`;

/** One player's totals through all time, by day. */
export const playerSeries = (
  playerId: string,
  kind: string,
  dictionary: string | null,
  listed: boolean,
): string => `${playerId}/${kind}/${dictionary ?? ''}/${listed ? 'listed' : 'unlisted'}`;
