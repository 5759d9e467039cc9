import type { Level } from '@reverse-hangman/shared/games/levels';

type Paint = 'line' | 'pale' | 'dark' | 'cloth' | 'red' | 'gold' | 'blush';
export type Layer = [paint: Paint, path: string][];

/** What makes a character, whatever his mood. */
interface Costume {
  behind: Layer;
  head: string;
  /** On the head, under the eyes and the mouth. */
  worn: Layer;
  front: Layer;
}

export const costumes: Record<Level, Costume> = {
  // A horned romper suit, a curl and a bib.
  easy: {
    behind: [
      ['cloth', 'M46 168c0-22 10-32 34-32s34 10 34 32Z'],
      ['pale', 'M60 138c-4 34 44 34 40 0Z'],
      ['line', 'M80 150c-8 0-7 8-3 8v3h6v-3c4 0 5-8-3-8'],
      [
        'red',
        'M42 58C29 50 29 35 35 27c3 11 11 16 22 17ZM118 58c13-8 13-23 7-31-3 11-11 16-22 17Z',
      ],
      ['cloth', 'M80 38C6 38 6 143 80 143S154 38 80 38Z'],
    ],
    head: 'M80 53C52 53 38 72 37 97c-1 27 20 40 43 40s44-13 43-40c-1-25-15-44-43-44Z',
    worn: [
      ['blush', 'M49 101c-9 0-9 12 0 12s9-12 0-12ZM111 101c-9 0-9 12 0 12s9-12 0-12Z'],
      ['line', 'M82 53c-11 3-10 14-2 13 5-1 4-7-1-6M76 101q4-5 8 0'],
    ],
    front: [],
  },
  // A burglar's woolly hat, mask and stripes, with a learner's plate.
  medium: {
    behind: [
      ['pale', 'M26 168c2-26 22-34 54-34s52 8 54 34Z'],
      ['dark', 'M42 142h76l8 7H34ZM30 156h100l2 6H28Z'],
      ['pale', 'M99 144l22 2-2 22-22-2Z'],
      ['red', 'M104 149h3l-1 11 8 1v3l-11-1Z'],
      ['pale', 'M41 84c-20-10-20 24 0 20ZM119 84c20-10 20 24 0 20Z'],
    ],
    head: 'M44 58c-4 20-5 36-5 52 0 21 19 30 41 30s41-9 41-30c0-16-1-32-5-52Z',
    worn: [
      ['cloth', 'M40 78q18-8 40 1 22-9 40-1l1 16q-19 12-41-1-22 13-41 1Z'],
      ['gold', 'M78 10c-13 0-13 17 0 17s13-17 0-17Z'],
      ['red', 'M43 50c0-34 72-34 74 0Z'],
      ['red', 'M39 48q41-8 82 0v14q-41-8-82 0Z'],
      [
        'line',
        'M52 49v8m14-10v8m14-9v8m14-7v8m14-6v8M49 118h.1m4 8h.1m8 6h.1m50-14h.1m-4 8h.1m-8 6h.1',
      ],
    ],
    front: [['pale', 'M76 93c-11 14 18 19 10 1']],
  },
  // A cape's high collar, a widow's peak and pointed ears.
  hard: {
    behind: [
      ['red', 'M62 146C34 138 30 108 6 88l74 22 74-22c-24 20-28 50-56 58Z'],
      ['dark', 'M22 168c6-18 22-26 40-28h36c18 2 34 10 40 28Z'],
      ['pale', 'M64 138l16 30 16-30Z'],
      ['gold', 'M80 147l6 6-6 7-6-7Z'],
      ['pale', 'M43 82L24 63c-1 22 6 36 20 40ZM117 82l19-19c1 22-6 36-20 40Z'],
    ],
    head: 'M80 26c-27 0-40 20-39 54 1 30 14 52 39 64 25-12 38-34 39-64 1-34-12-54-39-54Z',
    worn: [
      [
        'dark',
        'M41 80C33 38 52 21 80 21s47 17 39 59c-4-16-8-29-16-33-9 0-18 8-23 18-5-10-14-18-23-18-8 4-12 17-16 33Z',
      ],
      ['line', 'M80 88l-5 15 8 1M48 101q5 3 7 9m57-9q-5 3-7 9'],
    ],
    front: [],
  },
  // A top hat, a monocle, a waxed moustache and a bow tie.
  expert: {
    behind: [
      ['cloth', 'M28 168c4-20 22-28 38-30h28c16 2 34 10 38 30Z'],
      ['pale', 'M64 136l16 32 16-32Z'],
      ['red', 'M80 149l-17-8v17Zl17-8v17Z'],
      [
        'pale',
        'M44 62c-14-4-22 6-13 11-12 4-8 15 1 14-5 9 5 14 12 9ZM116 62c14-4 22 6 13 11 12 4 8 15-1 14 5 9-5 14-12 9Z',
      ],
    ],
    head: 'M43 54c-3 18-3 30-1 46 3 26 18 40 38 40s35-14 38-40c2-16 2-28-1-46Z',
    worn: [
      ['dark', 'M50 50L45 5q35-8 70 0l-5 45Z'],
      ['gold', 'M49 38q31 4 62 0l-1 12H50Z'],
      ['dark', 'M26 48q54 6 108 0c-6 15-102 15-108 0Z'],
    ],
    front: [
      ['line', 'M96 73c-18 0-18 27 0 27s18-27 0-27M109 91c14 12 6 34 12 52M79 88q-8 13 1 14'],
      [
        'dark',
        'M80 104c-12-7-18 7-32 2-6-3-5-9-1-10-9 0-9 13 1 15 12 2 22 1 32-4 10 5 20 6 32 4 10-2 10-15 1-15 4 1 5 7-1 10-14 5-20-9-32-2Z',
      ],
    ],
  },
};
