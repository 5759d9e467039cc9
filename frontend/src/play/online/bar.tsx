import type { Game, Team } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTicking } from '../../platform/hooks';
import { formatTime } from '../../platform/i18n/format';
import { useLive } from '../../platform/live/use-live';
import { useCue } from '../../platform/sound';
import { Icon } from '../../ui/icon';
import { Spoken } from '../../ui/notices';
import { PresenceDot } from '../players/face';
import { PlayerName } from '../players/player-name';
import { markerOf, seatToPlay } from '../seats';
import { useTimeLeft } from '../slow/time-left';
import styles from './bar.module.css';
import { isLow, secondsLeft } from './time-left';
import type { Presence } from './use-live-game';

/** A timer is not read out as it runs. The player on turn is warned once. */
function LiveClock({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  const { serverTime } = useLive();
  const seconds = useTicking(() => {
    const now = serverTime();
    return game.deadline && now !== undefined ? secondsLeft(game.deadline, now) : null;
  });
  const low = seconds !== null && isLow(seconds, Number(game.settings.moveSeconds ?? Infinity));
  const yours = seatToPlay(game);
  useCue(seconds ?? 0, low && yours !== undefined ? 'hurry' : undefined);

  return (
    <div className={styles.clock} data-seat={markerOf(yours ?? game.toMove[0])} data-low={low}>
      {seconds !== null && (
        <p role="timer" aria-label={t('live.clock')}>
          <Icon name={low ? 'alarm' : 'clock'} />
          {formatTime(seconds * 1000)}
        </p>
      )}
      <Spoken role="status">{low && yours !== undefined && t('live.hurry')}</Spoken>
    </div>
  );
}

function SlowClock({ game, deadline }: { game: Game; deadline: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <div
      className={styles.clock}
      data-seat={markerOf(seatToPlay(game) ?? game.toMove[0])}
      data-slow
    >
      <p role="timer" aria-label={t('live.clock')}>
        <Icon name="clock" />
        {useTimeLeft(deadline)}
      </p>
    </div>
  );
}

export function Clock({ game }: { game: Game }): ReactNode {
  if (game.days === null) return <LiveClock game={game} />;
  return game.deadline && <SlowClock game={game} deadline={game.deadline} />;
}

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
          <PlayerName player={player} />
        </li>
      ))}
    </ul>
  );
}

/** Who plays for each seat and whether they are there, around the clock. */
export function Bar({ game, presence }: { game: Game; presence: Presence | undefined }): ReactNode {
  // A slow game has no teams and shows no presence, so the names would only repeat the scoreboard.
  if (game.days !== null && game.kind === 'reverse-hangman') return <Clock game={game} />;
  return (
    <div className={styles.bar}>
      {game.seats.map((team, seat) => (
        <Roster key={seat} team={team} seat={seat} presence={presence} />
      ))}
      <Clock game={game} />
    </div>
  );
}
