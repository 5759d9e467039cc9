import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { dailyDate } from '../../../platform/i18n/format';
import { captionOf } from '../../../play/challenges/board';
import { seatName } from '../../../play/seats';
import type { Match } from './match';
import styles from './scoreboard.module.css';

interface ScoreboardProps {
  game: Match;
  caption: string;
  /** Undefined once the match is over. */
  guesser: Seat | undefined;
  /** Goes under the caption. */
  children: ReactNode;
}

export function Scoreboard({ game, caption, guesser, children }: ScoreboardProps): ReactNode {
  const { t } = useTranslation();
  const alone = game.daily
    ? { caption, detail: dailyDate(t, game.daily) }
    : game.challenge && captionOf(t, game.kind, game.challenge);
  if (alone) {
    return (
      <div className={styles.alone}>
        <p>
          {alone.caption} <small>{alone.detail}</small>
        </p>
        {children}
      </div>
    );
  }
  return (
    <div className={styles.scoreboard}>
      {game.view.score.map((points, seat) => (
        <p key={seat} className={styles.side} data-seat={seat}>
          <span>
            <bdi>{seatName(t, game, seat)}</bdi>{' '}
            {guesser !== undefined && (
              <small>{t(`match.roles.${seat === guesser ? 'guesser' : 'wordmaster'}`)}</small>
            )}
          </span>{' '}
          <b key={points}>{points}</b>
        </p>
      ))}
      <div className={styles.middle}>
        <p>{caption}</p>
        {children}
      </div>
    </div>
  );
}
