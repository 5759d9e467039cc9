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
