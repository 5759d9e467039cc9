import type { Analysis } from '@reverse-hangman/shared/contracts/analysis';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { seatName } from '../../../play/seats';
import type { Match } from '../match/match';
import styles from './report.module.css';
import { slips, stepsOf } from './steps';

export function Accuracy({ game, analysis }: { game: Match; analysis: Analysis }): ReactNode {
  const { t } = useTranslation();

  function slipsBy(seat: number): string {
    const steps = analysis.rounds.filter(({ guesser }) => guesser === seat).flatMap(stepsOf);
    const counts = slips.flatMap((slip) => {
      const count = steps.filter(({ verdict }) => verdict === slip).length;
      return count > 0 ? [t(`review.slips.${slip}`, { count })] : [];
    });
    return counts.join(', ') || t('review.noSlips');
  }

  return (
    <section aria-label={t('review.accuracy')} className={styles.accuracy}>
      <h2>{t('review.accuracy')}</h2>
      <ul>
        {analysis.accuracy.map((accuracy, seat) =>
          // In the daily challenge the computer only holds the word.
          game.daily && game.seats[seat]?.computer ? null : (
            <li key={seat} data-seat={seat}>
              <bdi>{seatName(t, game, seat)}</bdi>{' '}
              <b>{accuracy === null ? '–' : t('review.percent', { accuracy })}</b>{' '}
              <small>{accuracy === null ? t('review.noGuess') : slipsBy(seat)}</small>
            </li>
          ),
        )}
      </ul>
      <small>{t('review.accuracyNote')}</small>
    </section>
  );
}
