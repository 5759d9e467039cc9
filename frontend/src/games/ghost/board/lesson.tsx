import { meaningOf } from '@reverse-hangman/shared/credit';
import type { GhostRoundView } from '@reverse-hangman/shared/games/ghost/contract';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Credit } from '../../../play/board/credit';
import { Written } from '../../../play/letters/written';
import type { Seating } from '../../../play/seats';
import { Fragment } from './fragment';
import styles from './lesson.module.css';
import { endingText, lessonText, summaryText } from './narration';

interface LessonProps {
  game: Seating;
  round: GhostRoundView;
  language: Language;
  /** For a corner of a screen that has moved on. */
  small?: boolean;
}

/** How a round ended, where it was lost, and what would have won. */
export function Lesson({ game, round, language, small }: LessonProps): ReactNode {
  const { t } = useTranslation();
  const lesson = lessonText(t, game, round, language);
  const meaning = meaningOf(round);

  return (
    <div className={styles.lesson} data-small={small}>
      {round.fragment && (
        <Fragment
          game={game}
          language={language}
          spelled={round}
          slip={round.mistake?.at}
          small={small}
        />
      )}
      <div className={styles.note}>
        <p>{endingText(t, game, round, language)}</p>
        {round.word && (
          <p className={styles.word}>
            {round.ending === 'dead-end' && `${t('ghost.possible')} `}
            <dfn>
              <Written language={language}>{round.word}</Written>
            </dfn>{' '}
            {meaning && <small title={meaning}>{meaning}</small>}
          </p>
        )}
        <Credit of={round} language={language} />
        {lesson && <p className={styles.advice}>{lesson}</p>}
      </div>
    </div>
  );
}

/** The same in a few lines, for a tiebreak, whose match has a word of its own to show. */
export function BriefLesson({ game, round, language }: Omit<LessonProps, 'small'>): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.lesson} data-small>
      <Fragment game={game} language={language} spelled={round} slip={round.mistake?.at} small />
      <p>{summaryText(t, game, round, language)}</p>
    </div>
  );
}
