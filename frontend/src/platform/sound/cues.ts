/** A pitch in hertz, and how long it lasts in seconds. */
export type Note = readonly [pitch: number, seconds: number];

/** What can be heard, by what it means to the player. */
export const cues = {
  move: [[520, 0.05]],
  good: [
    [660, 0.07],
    [880, 0.1],
  ],
  bad: [
    [220, 0.1],
    [165, 0.18],
  ],
  turn: [
    [784, 0.08],
    [784, 0.12],
  ],
  hurry: [[988, 0.05]],
  win: [
    [523, 0.1],
    [659, 0.1],
    [784, 0.1],
    [1047, 0.3],
  ],
  lose: [
    [392, 0.16],
    [330, 0.16],
    [262, 0.35],
  ],
} as const satisfies Record<string, readonly Note[]>;

export type Cue = keyof typeof cues;
