import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { marksOf } from '../../../play/board/marks';
import styles from './meters.module.css';
import { countdownText } from './narration';
import { lettersToGoal, safeLettersLeft, type Position } from './position';

/** A tick for each letter up to the goal or, after continuing, for each safe letter. */
export function Countdown({ position }: { position: Position }): ReactNode {
  const { t } = useTranslation();
  const { doubled, guessed, remaining, goal } = position;
  const safe = [...marksOf(position).values()].filter((mark) => mark === 'safe');
  const left = doubled ? safeLettersLeft(position) : lettersToGoal(position);
  const total = left + (doubled ? safe.length : guessed.length);
  const text = countdownText(t, position);

  return (
    <div className={styles.countdown}>
      <p>
        <strong>{text}</strong>
        {left > 0 && (
          <small>{doubled ? t('board.doubled') : t('board.goal', { remaining, goal })}</small>
        )}
      </p>
      <div
        role="progressbar"
        aria-label={t('board.progress')}
        aria-valuemax={total}
        aria-valuenow={left}
        aria-valuetext={text}
        className={styles.bar}
        data-reached={left === 0}
      >
        {Array.from({ length: total }, (_, index) => (
          <span key={index} data-left={index < left} />
        ))}
      </div>
    </div>
  );
}
