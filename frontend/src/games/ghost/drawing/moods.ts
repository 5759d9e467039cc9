export type Mood = 'waiting' | 'curious' | 'eager' | 'boo' | 'gleeful' | 'beaten';

interface Look {
  /** The sheet's sides, from the shoulders down, which make its arms. */
  sheet: string;
  eyes: string;
  brows: string;
  mouth: string;
  /** Whether the mouth is a hole, not a line. */
  agape?: true;
}

const head = 'M-42-28C-46-92 44-94 42-28';
const hem = 'Q46 30 56 58 44 70 34 56 24 76 10 60-2 78-14 60-28 76-36 57-50 70-60 56-46 34-43 8';
const armsOut = `${head}Q56-22 66-8 62 4 43 4${hem}Q-62 10-66-2-58-18-42-28Z`;
const armsUp = `${head}Q58-34 68-60 84-44 66-16 56-2 43 4${hem}Q-58 0-68-16-84-44-68-60-58-34-42-28Z`;
const armsDown = `${head}Q56-6 56 20 46 22 43 4${hem}Q-46 24-56 22-56-6-42-28Z`;

export const looks: Record<Mood, Look> = {
  waiting: { sheet: armsOut, eyes: 'M-14-42v7M14-42v7', brows: '', mouth: 'M-8-20q8 8 16-1' },
  curious: {
    sheet: armsOut,
    eyes: 'M-11-39v7M17-39v7',
    brows: 'M-18-50l11 1M11-53q7-5 13 0',
    mouth: 'M4-21c-7 0-7 10 0 10s7-10 0-10Z',
    agape: true,
  },
  eager: {
    sheet: armsOut,
    eyes: 'M-13-38v5M15-38v5',
    brows: 'M-23-52l15 7M24-52l-15 7',
    mouth: 'M-15-22q14 14 32-3M15-28l5 5',
  },
  boo: {
    sheet: armsUp,
    eyes: 'M-15-48v9M15-48v9',
    brows: 'M-25-62l15 5M25-62l-15 5',
    mouth: 'M0-27c-17 0-15 33 0 33s17-33 0-33Z',
    agape: true,
  },
  gleeful: {
    sheet: armsUp,
    eyes: '',
    brows: 'M-22-38q7-11 14 0M8-38q7-11 14 0',
    mouth: 'M-15-25q15 3 30 0C13 0-13 0-15-25Z',
    agape: true,
  },
  beaten: {
    sheet: armsDown,
    eyes: 'M-14-35v5M14-35v5',
    brows: 'M-24-43l13-6M24-43l-13-6',
    mouth: 'M-10-11q10-10 20 0',
  },
};
