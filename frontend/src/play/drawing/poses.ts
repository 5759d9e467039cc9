interface Piece {
  material: 'wood' | 'rope' | 'crow';
  /** An SVG path, which the eraser follows too. */
  strokes: string;
}

const wood = (strokes: string): Piece => ({ material: 'wood', strokes });
const rope = (strokes: string): Piece => ({ material: 'rope', strokes });

/** The gallows, in the order in which it is erased. English has up to nineteen letters to the goal. */
export const pieces: readonly Piece[] = [
  wood('M93 73q18-16 35-34M93 86q26-23 48-47'),
  wood('M17 217q1-6 0-11 9-1 18 0'),
  wood('M60 184q8-15 19-29m-11 29q5-9 11-16'),
  wood('M35 216q-1-10 0-20 9-2 18-1'),
  wood('M113 184q-9-16-20-29m12 29q-5-9-12-16'),
  wood('M68 198q28 7 55 17M123 198q-26 8-54 17'),
  wood('M80 184q-2-24-1-47M92 184q2-23 1-47M86 172q-1-9 1-19'),
  wood('M56 196q1 11-1 21m11-21q-1 10 0 21'),
  wood('M79 137q2-25 0-49M93 137q-1-24 0-49M86 106c-4 3-3 11 0 12 3-3 3-9 0-12m0 18v6'),
  wood('M130 185q-38-2-77 0-1 5 0 10 39 2 77 0M62 190h1m20 0q12-1 24 0'),
  wood('M138 198q27 8 52 17M190 198q-27 7-51 17'),
  wood('M79 88q-1-25 1-49M93 88q1-24-1-49M86 50q1 10-1 22'),
  wood('M125 196q1 10 0 21m10-21q-1 11 1 21'),
  wood('M193 196q1 10-1 21m11-21q0 11 1 21'),
  {
    material: 'crow',
    strokes:
      'M100 19l-11-6 13 1q5-4 10-4c0-9 11-9 11-2l6 2-6 2q-2 10-13 9-6 0-10-2ZM118 7h.1M104 15q4 3 9 0M108 21v5m6-6v6',
  },
  wood('M132 26q-32-1-64 1-1 6 0 12 33 1 64-1M86 33h.1M100 33q10-1 21 0'),
  wood('M132 26q31 2 62-1 2 7 1 13-32 2-63 0M140 32h12m28 0h6'),
  wood('M130 185q40 1 79-1 1 6 0 11-40 2-79 0M200 190h1m-58 0q10 1 20 0'),
  rope('M162 24q-1 8 0 16m5-16q1 8 0 16m-2 0q1 9 0 18'),
  rope('M165 46v21m-4-16 8-2m-8 7 8-2m-8 7 8-2M153 115c1 9 23 9 24 0m-23 5c4 7 19 7 22 0'),
];

/** The parts of the figure that change, as SVG paths around the point between its feet. */
interface Pose {
  eyes: string;
  brows?: string;
  mouth: string;
  arms: string;
  legs: string;
  /** Whether it has stepped off the gallows. */
  free?: true;
}

const eyes = {
  open: 'M-8-97v3M9-97v3',
  up: 'M-11-99v3M5-99v3',
  glad: 'M-13-94q4-7 9 0M5-94q4-7 9 0',
  shut: 'M-13-100l8 4-8 4M14-100l-8 4 8 4',
  crossed: 'M-13-100l8 8m0-8-8 8M6-100l8 8m0-8-8 8',
};

const worried = 'M-15-102q6 0 10-5M16-102q-6 0-10-5';
const grin = 'M-11-86q11 2 23-1c-2 14-20 15-23 1Z';

const arms = {
  down: 'M0-60q-14 7-18 25M0-60q15 7 18 25',
  up: 'M0-57q-24 0-35-24M0-57q25-1 35-25',
  out: 'M0-59q-14 12-22 9l-9-9M0-59q14 12 22 9l10-9',
  hips: 'M0-60q-14 4-21 12l17 11M0-60q15 4 21 12L4-37',
  waving: 'M0-60q-14 7-18 25M0-58q25 1 34-22',
};

const legs = {
  standing: 'M0-32Q-8-17-10-1h-7M0-32Q8-17 10-1h7',
  knocking: 'M0-32-4-16-13-1h-6M0-32 4-16 13-1h6',
  skipping: 'M0-32Q-5-15-14-1h7M0-32l16 9-1 15 7 1',
  dangling: 'M0-32Q-5-19-4-6l-3 5M0-32Q5-19 4-6l3 5',
};

const poseTable = {
  waiting: { eyes: eyes.up, mouth: 'M-5-82q6 2 11-1', arms: arms.down, legs: legs.standing },
  calm: { eyes: eyes.open, mouth: 'M-7-83q7 4 15-1', arms: arms.waving, legs: legs.standing },
  relieved: { eyes: eyes.glad, mouth: 'M-9-85q9 10 19 0', arms: arms.out, legs: legs.standing },
  hopeful: { eyes: eyes.open, mouth: grin, arms: arms.up, legs: legs.standing },
  hurt: {
    eyes: eyes.shut,
    mouth: 'M-6-79c0-11 13-11 13 0q-6-2-13 0Z',
    arms: arms.up,
    legs: legs.knocking,
  },
  scared: {
    eyes: eyes.open,
    brows: `${worried}M31-112c-6 8-3 11 0 11s6-3 0-11`,
    mouth: 'M-10-81q3-5 5-1t5-1 5 0 6 1',
    arms: arms.out,
    legs: legs.knocking,
  },
  hanged: {
    eyes: eyes.crossed,
    mouth: 'M-8-83q8-2 17 0M1-83c-1 9 8 9 7 0',
    arms: 'M0-60q-9 9-10 27M0-60q10 9 10 27',
    legs: legs.dangling,
  },
  /** A loss without the gallows. */
  grounded: {
    eyes: 'M-8-96v2M9-96v2',
    brows: 'M-14-98h11M4-98h11',
    mouth: 'M-6-80q6-5 14-1',
    arms: arms.out,
    legs: legs.standing,
  },
  free: { eyes: eyes.glad, mouth: grin, arms: arms.up, legs: legs.skipping, free: true },
  daring: {
    eyes: eyes.open,
    brows: 'M-14-104l10 2M5-104q5-5 11-2',
    mouth: 'M-7-82q11 4 17-5',
    arms: arms.hips,
    legs: legs.standing,
    free: true,
  },
  crowned: { eyes: eyes.glad, mouth: grin, arms: arms.up, legs: legs.skipping, free: true },
  soaked: {
    eyes: eyes.open,
    brows: worried,
    mouth: 'M-7-79q7-8 15 0',
    arms: arms.down,
    legs: legs.knocking,
    free: true,
  },
} satisfies Record<string, Pose>;

export type Mood = keyof typeof poseTable;

export const poses: Record<Mood, Pose> = poseTable;
