import type { ReactNode } from 'react';
import styles from './drawing.module.css';
import { poses, type Mood } from './poses';

export function Figure({ mood }: { mood: Mood }): ReactNode {
  const { eyes, brows, mouth, arms, legs } = poses[mood];
  return (
    <g className={styles.figure} data-mood={mood}>
      <path d={`M0-69q2 19 0 37${arms}${legs}`} />
      <path
        className={styles.head}
        d="M3-117c-17-1-28 10-28 24s11 24 26 24 25-11 25-25c0-14-11-23-28-22"
      />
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
