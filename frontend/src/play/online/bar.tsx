import type { Game, Team } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { nameOf } from '../players/names';
import { PresenceDot } from '../players/presence-dot';
import styles from './bar.module.css';
import { Clock } from './clock';
import type { Presence } from './use-live-game';

interface RosterProps {
  team: Team;
  seat: number;
  presence: Presence | undefined;
}

function Roster({ team, seat, presence }: RosterProps): ReactNode {
  const { t } = useTranslation();
  return (
    <ul aria-label={t('seats.team', { number: seat + 1 })} className={styles.roster}>
      {team.players.map((player) => (
        <li key={player.id}>
          {presence && <PresenceDot connected={presence.connected.includes(player.id)} />}
          <bdi title={nameOf(t, player)}>{nameOf(t, player)}</bdi>
        </li>
      ))}
    </ul>
  );
}

/** Who plays for each seat and whether they are there, around the clock. */
export function Bar({ game, presence }: { game: Game; presence: Presence | undefined }): ReactNode {
  return (
    <div className={styles.bar}>
      {game.seats.map((team, seat) => (
        <Roster key={seat} team={team} seat={seat} presence={presence} />
      ))}
      <Clock game={game} />
    </div>
  );
}
