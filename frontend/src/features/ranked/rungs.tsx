import { levels } from '@reverse-hangman/shared/games/levels';
import { levelRatings } from '@reverse-hangman/shared/games/solo';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/format';
import styles from './rungs.module.css';

/** The computer's levels as a ladder, with the player among them. */
export function Rungs({ name, rating }: { name: string; rating: number }): ReactNode {
  const { t } = useTranslation();
  const rungs = [
    { label: isolate(name), rating: Math.round(rating), isPlayer: true },
    ...levels.map((level) => ({
      label: t('solo.level', { level: t(`levels.${level}`) }),
      rating: levelRatings[level],
      isPlayer: false,
    })),
  ].sort((a, b) => b.rating - a.rating);

  return (
    <ol className={styles.rungs} aria-label={t('solo.ladder')}>
      {rungs.map(({ label, rating, isPlayer }) => (
        <li key={label} aria-current={isPlayer}>
          <span>{label}</span> {rating}
        </li>
      ))}
    </ol>
  );
}
