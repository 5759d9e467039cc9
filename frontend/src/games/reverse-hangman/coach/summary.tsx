import type { Analysis, RoundReview } from '@reverse-hangman/shared/contracts/analysis';
import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Written } from '../../../play/letters/marked-letter';
import { inSentence, letterName } from '../../../play/letters/writing';
import { about, seatName } from '../../../play/seats';
import { Button } from '../../../ui/button';
import type { Match } from '../match/match';
import { pointsText } from './figures';
import styles from './report.module.css';
import { slips, stepId, stepsOf } from './steps';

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
          // In a challenge, daily or not, the computer only holds the word.
          (game.daily ?? game.challenge) && game.seats[seat]?.computer ? null : (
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

interface WordListProps {
  lead: string;
  words: string[];
  language: Language;
}

/** A few words, after the sentence that brings them in. */
export function WordList({ lead, words, language }: WordListProps): ReactNode {
  return (
    <p className={styles.words}>
      {lead}{' '}
      <b>
        <Written language={language}>{words.join(', ')}</Written>
      </b>
    </p>
  );
}

interface WordDifficultyProps {
  game: Match;
  wordmaster: Seat;
  round: RoundReview;
}

export function WordDifficulty({ game, wordmaster, round }: WordDifficultyProps): ReactNode {
  const { t } = useTranslation();
  const { rating, expertPoints, lookAlikes } = round.difficulty;
  const title = t('review.word.title', about(t, game, wordmaster));

  return (
    <section aria-label={title} className={styles.difficulty} data-seat={wordmaster}>
      <h3>
        {title} <strong>{t(`review.word.${rating}`)}</strong>
      </h3>
      <p>
        {t('review.word.text', {
          word: inSentence(round.word),
          points: pointsText(t, expertPoints),
        })}
      </p>
      {lookAlikes.length > 0 ? (
        <WordList
          lead={t('review.word.lookAlikes')}
          words={lookAlikes}
          language={game.view.language}
        />
      ) : (
        <p>{t('review.word.alone')}</p>
      )}
    </section>
  );
}
