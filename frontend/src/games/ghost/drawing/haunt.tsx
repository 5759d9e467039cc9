import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Ground } from '../../../play/drawing/scenery';
import { Doodle } from '../../../ui/doodle';
import styles from './haunt.module.css';
import { looks, type Mood } from './moods';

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
export function Haunt({ mood }: { mood: Mood }): ReactNode {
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
