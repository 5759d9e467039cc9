import type { FinishedRoundView } from '@reverse-hangman/shared/contracts/games/reverse-hangman';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MarkedLetter } from '../../../letters/marked-letter';
import { marksOf } from '../board/position';
import styles from './rounds.module.css';

export function Guesses({ round }: { round: FinishedRoundView }): ReactNode {
  const { t } = useTranslation();
  const marks = [...marksOf({ pattern: round.pattern, guessed: round.guesses })];
  if (marks.length === 0) return null;
  const spoken = marks.map(([letter, mark]) =>
    t(`keyboard.${mark}`, { letter: letter.toUpperCase() }),
  );

  return (
    <p
      role="img"
      aria-label={t('rounds.guesses', { guesses: spoken.join('; ') })}
      className={styles.guesses}
    >
      {marks.map(([letter, mark]) => (
        <MarkedLetter key={letter} letter={letter} mark={mark} />
      ))}
    </p>
  );
}
