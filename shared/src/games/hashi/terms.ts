// The terms of Hashi that a client may show before the server has judged anything.

export const difficulties = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof difficulties)[number];

/** What the generator is asked for. */
export interface Shape {
  width: number;
  height: number;
  difficulty: Difficulty;
}

export const sideRange = { min: 5, max: 30 } as const;
export const maxImportedSide = 50;

export const defaultShape: Shape = { width: 10, height: 10, difficulty: 'normal' };
export const dailyShape: Shape = { width: 12, height: 12, difficulty: 'normal' };
export const tiebreakShape: Shape = { width: 7, height: 7, difficulty: 'easy' };

export const maxRacers = 10;
export const countdownSeconds = 3;
export const timeLimitRange = { min: 10, max: 3600, default: 600 } as const;
export const tiebreakSeconds = 180;

/** 12 at 7×7, 36 at 15×15 and 85 at 30×30: a larger board has longer bridges. */
export const usualIslands = ({ width, height }: Pick<Shape, 'width' | 'height'>): number =>
  Math.max(7, 3.15 * Math.sqrt(width * height) - 10.3);

/**
 * No person solves a drawn board in less, even knowing the solution: each island but one takes a
 * gesture to join, and this allows eight of them a second. It is 2.5 s at 10×10.
 */
export const leastSolveMs = (size: Pick<Shape, 'width' | 'height'>): number =>
  Math.round(125 * (usualIslands(size) - 1));

/** What a solution counts as in the statistics, and among the daily board's results. */
export const minutesBegun = (timeMs: number): number =>
  Math.min(Math.floor(timeMs / 60_000) + 1, 60);

/** Why a board was not taken: a problem's `reason`. */
export const boardFaults = [
  'no-board',
  'bad-number',
  'seed',
  'other-rules',
  'other-puzzle',
  'board-too-large',
  'cut-off',
  'too-many-cells',
  'bad-cell',
  'island-count',
  'too-few-islands',
  'no-solution',
  'search-gave-up',
] as const;
export type BoardFault = (typeof boardFaults)[number];
