// What the villain says: the same on the website and in the terminal, and again after a reload.
import type { ViewOf } from '../contracts/games/registry';
import type { Level } from '../games/levels';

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
