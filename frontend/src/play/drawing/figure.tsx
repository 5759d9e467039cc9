import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './drawing.module.css';
import { poses, type Mood } from './poses';

/** The trunk, the arms and the legs, each as a stroke of its own. */
export const limbsOf = (mood: Mood): string =>
  `M0-69q2 19 0 37${poses[mood].arms}${poses[mood].legs}`;

export const skull = 'M3-117c-17-1-28 10-28 24s11 24 26 24 25-11 25-25c0-14-11-23-28-22';

interface FigureProps {
  mood: Mood;
  /** Drawn in place of the whole body. */
  children?: ReactNode;
}

export function Figure({ mood, children = <path d={limbsOf(mood)} /> }: FigureProps): ReactNode {
  const { eyes, brows, mouth } = poses[mood];
  return (
    <g className={styles.figure} data-mood={mood}>
      {children}
      <path className={styles.head} d={skull} />
      {mood === 'crowned' ? (
        <path className={styles.crown} d="M-16-113l-6-23 13 10 9-16 9 16 14-11-6 24q-16-4-33 0Z" />
      ) : (
        <path d="M-12-114q-2-6-7-7m13 5q-1-6-4-9" />
      )}
      <path className={styles.cheeks} d="M-18-87h3M16-87h3" />
      <path className={styles.eyes} d={eyes} />
      <path className={styles.features} d={mouth + (brows ?? '')} />
    </g>
  );
}

/** What the figure has to say in that mood. */
export function Aside({ mood }: { mood: Mood }): ReactNode {
  const { t } = useTranslation();
  return (
    <g key={mood} className={styles.remark}>
      <text x={76} y={-114} textAnchor="middle">
        {t(`figure.${mood}`)}
      </text>
      <path d="M58-106q-6 9-20 12" />
    </g>
  );
}
