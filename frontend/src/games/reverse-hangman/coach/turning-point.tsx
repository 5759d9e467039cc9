import type { Analysis } from '@reverse-hangman/shared/contracts/analysis';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { letterName } from '../../../play/letters/writing';
import { about } from '../../../play/seats';
import { Button } from '../../../ui/button';
import type { Match } from '../match/match';
import { pointsText } from './figures';
import styles from './report.module.css';
import { stepId, stepsOf } from './steps';

interface TurningPointProps {
  game: Match;
  analysis: Analysis;
  onShow: (round: number, stepId: string) => void;
}

function Story({ game, analysis: { turningPoint, rounds }, onShow }: TurningPointProps): ReactNode {
  const { t } = useTranslation();
  const round = rounds.find((one) => one.round === turningPoint?.round);
  if (!turningPoint || !round) return <p>{t('review.turningPoint.none')}</p>;
  const { cause, guess, points } = turningPoint;
  const isEnding = cause === 'timeout' || cause === 'tiebreak';
  const step = stepsOf(round).findLast(({ id }) => isEnding || id === stepId(guess));
  const facts = {
    ...about(t, game, round.guesser),
    round: round.round,
    points: pointsText(t, points),
  };

  function tell(): string | undefined {
    if (cause === 'timeout') return t('review.turningPoint.timeout', facts);
    if (cause === 'tiebreak')
      return t(`review.turningPoint.${points < 0 ? 'tiebreakLost' : 'tiebreakWon'}`, facts);
    if (step?.type !== 'guess') return step && t(`review.turningPoint.${step.choice}`, facts);
    return t(`review.turningPoint.${cause}`, {
      ...facts,
      letter: letterName(step.letter, game.view.language),
      best: letterName(step.bestLetter, game.view.language),
    });
  }

  return (
    <>
      <p>{tell()}</p>
      {step && (
        <Button onClick={() => onShow(round.round, step.id)}>
          {t('review.turningPoint.show')}
        </Button>
      )}
    </>
  );
}

export function TurningPoint(props: TurningPointProps): ReactNode {
  const { t } = useTranslation();
  return (
    <section aria-label={t('review.turningPoint.title')} className={styles.turningPoint}>
      <h2>{t('review.turningPoint.title')}</h2>
      <Story {...props} />
    </section>
  );
}
