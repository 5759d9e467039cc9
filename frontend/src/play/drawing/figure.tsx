import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './drawing.module.css';
import { poses, type Mood } from './poses';

export function Ground(): ReactNode {
  return (
    <path
      className={styles.grass}
      d="M4 218q70-3 150 0t162-1M222 216l-3-7m7 7 1-10m3 10 4-6M296 216l-2-7m6 7 3-9M40 226h26m120 1h18m8 0h6"
    />
  );
}

/** What grows where the gallows stood. */
export function Sunshine(): ReactNode {
  return (
    <g className={styles.weather}>
      <path
        className={styles.sun}
        d="M60 36c-24-1-25 36-1 36s25-35-2-37M59 25v-9M80 33l6-7M89 54h9M80 75l7 6M59 83v9M38 75l-7 7M29 54h-9M38 33l-6-7"
      />
      <path
        className={styles.features}
        d="M53 50v2m12-2v2m-13 7q7 7 15-1M122 58q6-7 11 1 5-9 12-4M148 36q4-5 8 1 4-7 9-3"
      />
      {[48, 88, 122].map((x, index) => (
        <g key={x} transform={`translate(${x} 217) scale(${index === 1 ? 1.25 : 0.9})`}>
          <path className={styles.grass} d="M0 0q-2-11 0-21M0-5q2-8 10-9-1 8-10 9" />
          <path
            className={styles.petals}
            d="M0-32c-3-9 9-9 5 0 9-3 9 9 1 6 4 8-8 10-6 2-6 7-13-4-4-5-6-5 1-11 4-3Z"
          />
        </g>
      ))}
    </g>
  );
}

export function Rain(): ReactNode {
  return (
    <g className={styles.weather}>
      <path d="M172 58c-17 0-16-22-1-22 0-20 26-23 33-8 12-10 29-1 25 11 15 3 11 19-2 19q-28 2-55 0Z" />
      <path
        className={styles.rain}
        d="M174 67l-3 9m20-9-3 9m21-9-3 9m20-9-3 9M164 88l-3 9m74-11-3 9m-74 19-3 9m86-11-3 9M166 223q34 7 70 0"
      />
    </g>
  );
}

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
