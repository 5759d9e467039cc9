import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import { ghostLetters } from '@reverse-hangman/shared/games/ghost/terms';
import { use, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PresenceDot, SeatMark } from '../../play/players/face';
import { seatName } from '../../play/seats';
import { OnlineContext } from '../../play/stage';
import { Spoken } from '../../ui/notices';
import type { GhostGame } from './game';
import styles from './standings.module.css';

function Losses({ game: { view }, seat }: { game: GhostGame; seat: Seat }): ReactNode {
  const { t } = useTranslation();
  const count = view.losses[seat] ?? 0;
  const text = t('ghost.losses', { count });
  if (view.maxRounds === 1) return null;
  if (view.maxRounds !== null) return <small>{text}</small>;
  return (
    <>
      <span aria-hidden className={styles.letters}>
        {Array.from(ghostLetters, (letter, at) => (
          <b key={letter} data-letter={letter} data-earned={at < count} />
        ))}
      </span>
      <Spoken>{text}</Spoken>
    </>
  );
}

function Side({ game, seat }: { game: GhostGame; seat: Seat }): ReactNode {
  const { t } = useTranslation();
  const connected = use(OnlineContext)?.connected;
  const [player] = game.seats[seat]?.players ?? [];
  const isAway = connected && player && !connected.includes(player.id);
  const isOut = game.view.out.includes(seat);

  return (
    <li
      className={styles.side}
      data-seat={seat}
      data-out={isOut}
      data-on-turn={game.toMove.includes(seat)}
    >
      <p>
        <SeatMark seat={seat} />
        <bdi>{seatName(t, game, seat)}</bdi>
        {isAway && <PresenceDot connected={false} />}
      </p>
      <p>
        <Losses game={game} seat={seat} /> {isOut && <strong>{t('ghost.out')}</strong>}
      </p>
    </li>
  );
}

interface StandingsProps {
  game: GhostGame;
  caption: string;
  /** Goes under the caption and the clock. */
  children?: ReactNode;
}

export function Standings({ game, caption, children }: StandingsProps): ReactNode {
  const { t } = useTranslation();
  const clock = use(OnlineContext)?.clock;
  return (
    <div className={styles.standings} data-crowded={game.seats.length > 4}>
      <ul aria-label={t('ghost.standings')}>
        {game.seats.map((_team, seat) => (
          <Side key={seat} game={game} seat={seat} />
        ))}
      </ul>
      <div className={styles.middle}>
        <p>{caption}</p>
        {clock && !game.result && <div className={styles.clock}>{clock}</div>}
        {children}
      </div>
    </div>
  );
}
