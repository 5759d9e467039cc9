import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Ground } from '../../play/drawing/figure';
import { Doodle } from '../../ui/icon';
import styles from './drawing.module.css';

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

const looks: Record<Mood, Look> = {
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

function Ghost({ mood }: { mood: Mood }): ReactNode {
  const { sheet, eyes, brows, mouth, agape } = looks[mood];
  return (
    <g className={styles.ghost} data-mood={mood}>
      <path className={styles.sheet} d={sheet} />
      <path className={styles.folds} d="M-30 22q-1 14-7 24M30 20q1 14 6 25M-28-58q5-9 14-12" />
      <path className={styles.cheeks} d="M-30-25h4M27-25h4" />
      <path className={styles.eyes} d={eyes} />
      <path d={brows} />
      <path d={mouth} fill={agape && 'currentColor'} />
    </g>
  );
}

function Churchyard(): ReactNode {
  return (
    <>
      <Ground />
      <path
        className={styles.moon}
        d="M286 40C252 42 252 94 290 92q11-1 17-8C281 86 272 56 286 40Z"
      />
      <path
        className={styles.stars}
        d="M240 16v10m-5-5h10M22 98v8m-4-4h8M292 122v10m-5-5h10M262 142v.1M80 104v.1"
      />
      <g className={styles.stones}>
        <path d="M30 216l-3-44c0-27 44-29 45-3l2 47M254 216l4-26c4-16 29-12 28 4l-3 22M265 195l13 2m-14 6 10 1" />
        <path
          d="M36 185l4-14 5 13m-8-4h7M49 170l1 14c8-1 7-8 0-7 6-2 5-8-1-7M66 171c-9-3-9 15 1 11M39 196l24-1"
          strokeWidth={1.6}
        />
      </g>
    </>
  );
}

/** The ghost over its churchyard, with a word to say. */
export function Drawing({ mood }: { mood: Mood }): ReactNode {
  const { t } = useTranslation();
  return (
    <Doodle viewBox="0 0 320 230" className={styles.haunt}>
      <Churchyard />
      <path className={styles.shadow} d="M132 208h56" />
      <g transform="translate(160 112)">
        <Ghost mood={mood} />
      </g>
      <g key={mood} className={styles.remark}>
        <text x={62} y={36} textAnchor="middle">
          {t(`ghost.says.${mood}`)}
        </text>
        <path d="M96 42q4 7 15 9" />
      </g>
    </Doodle>
  );
}
