import type { RoundReview } from '@reverse-hangman/shared/contracts/analysis';
import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { inSentence } from '../../../play/letters/writing';
import { about } from '../../../play/seats';
import type { Match } from '../match/match';
import { pointsText } from './figures';
import styles from './report.module.css';
import { WordList } from './word-list';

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
