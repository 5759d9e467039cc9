// What the villain says: the same on the website and in the terminal, and again after a reload.
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { ViewOf } from '../../registry';
import { mistakeRates } from '../terms';
import type { Level } from '../../levels';
import { occasionsIn, type Moment } from './moments';

export const moods = [
  'waiting',
  'sly',
  'pleased',
  'gloating',
  'annoyed',
  'worried',
  'panicking',
  'triumphant',
  'defeated',
] as const;
export type Mood = (typeof moods)[number];

export interface Remark {
  mood: Mood;
  /** Of a text under `villain.lines`, such as `villain.lines.expert.miss.3`. */
  key: string;
  /** For its placeholders. The caller puts the letter in capitals, and keeps both from turning the line. */
  values: { letter: string; word: string };
}

export interface Scene {
  gameId: string;
  level: Level;
  view: ViewOf<'hangman'>;
}

/** How he takes each moment, and how many lines each character has for it, numbered from 1. */
export const repertoire: Record<Moment, { mood: Mood; lines: number }> = {
  waiting: { mood: 'waiting', lines: 2 },
  shortWord: { mood: 'sly', lines: 2 },
  word: { mood: 'sly', lines: 3 },
  longWord: { mood: 'sly', lines: 2 },
  phrase: { mood: 'sly', lines: 2 },
  hit: { mood: 'pleased', lines: 10 },
  several: { mood: 'gloating', lines: 3 },
  hitRun: { mood: 'gloating', lines: 2 },
  fluke: { mood: 'pleased', lines: 2 },
  blindHit: { mood: 'sly', lines: 2 },
  oneBlank: { mood: 'gloating', lines: 2 },
  miss: { mood: 'annoyed', lines: 10 },
  missRun: { mood: 'worried', lines: 2 },
  slip: { mood: 'annoyed', lines: 4 },
  stumped: { mood: 'worried', lines: 4 },
  lastLife: { mood: 'panicking', lines: 3 },
  won: { mood: 'triumphant', lines: 3 },
  wonNarrowly: { mood: 'triumphant', lines: 2 },
  wonFlawlessly: { mood: 'triumphant', lines: 2 },
  lost: { mood: 'defeated', lines: 3 },
  resigned: { mood: 'gloating', lines: 2 },
};

/** Stage directions for the hits after his own lines: together, enough for the longest alphabet. */
export const asideCount = 30;

/** The key at a place in this game's own order of a group of lines. A group has at most 32. */
function draw(gameId: string, group: string, size: number, place: number): string {
  const lots = sha256(utf8ToBytes(`${gameId}:${group}`)).subarray(0, size);
  const order = Array.from(lots, (lot, index) => ({ lot, line: index + 1 })).sort(
    (a, b) => a.lot - b.lot,
  );
  return `villain.lines.${group}.${order[place % size]?.line ?? 1}`;
}

/** His remark on what has just happened. No two states of one game get the same line. */
export function remarkOn({ gameId, level, view }: Scene): Remark {
  const values = { letter: view.guessed.at(-1) ?? '', word: view.word ?? '' };
  const occasions = occasionsIn({ ...view, mistakeRate: view.mistakeRate ?? mistakeRates[level] });
  for (const { moment, number } of occasions) {
    const { mood, lines } = repertoire[moment];
    if (number < lines)
      return { mood, key: draw(gameId, `${level}.${moment}`, lines, number), values };
  }
  const { mood, lines } = repertoire.hit;
  const spare = (occasions.at(-1)?.number ?? lines) - lines;
  return { mood, key: draw(gameId, 'asides', asideCount, spare), values };
}
