import type { Solver } from '@reverse-hangman/shared/contracts/puzzle';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTimeout } from '../../platform/hooks';
import { useStill } from '../../platform/preferences';
import { Spoken } from '../../ui/notices';
import styles from './puzzles.module.css';

const stepMs = 35;
/** The share of the way that each step goes, so that the count slows down towards its end. */
const stepShare = 0.15;

function useCounting(target: number): number {
  const [shown, setShown] = useState(target);
  const isStill = useStill();
  const step = Math.sign(target - shown) * Math.ceil(Math.abs(target - shown) * stepShare);
  useTimeout(() => setShown(shown + step), step === 0 ? null : stepMs, shown);
  return isStill ? target : shown;
}

type RatingProps = Pick<Solver, 'rating' | 'provisional'> & { before?: number };

/** The player's rating, which counts up or down when it changes. */
export function Rating({ rating, provisional, before }: RatingProps): ReactNode {
  const { t } = useTranslation();
  const shown = useCounting(rating);
  return (
    <p className={styles.rating}>
      <Spoken>{t('puzzles.yourRating')}</Spoken>{' '}
      <b>
        {shown}
        {provisional && <span aria-hidden>{t('ranked.provisionalMark')}</span>}
      </b>{' '}
      {provisional && <Spoken>{t('ranked.provisional')} </Spoken>}
      {before === undefined ? (
        <small aria-hidden>{t('leaderboard.rating')}</small>
      ) : (
        <small data-up={rating >= before}>
          {t('ranked.difference', { difference: rating - before })}
        </small>
      )}
    </p>
  );
}
