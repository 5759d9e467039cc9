import type { Api } from '@reverse-hangman/shared/client/api';
import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { noteOnNextGame } from '@reverse-hangman/shared/room-notes';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/format';
import { useTermsObstacle } from '../../play/terms-fields';
import { Button, ButtonRow } from '../../ui/button';
import { Alert, Failure, Problem } from '../../ui/notices';
import { Evening } from './evening';
import { RoomInvitation } from './invitation';
import { LobbyPage, useMembership, type LobbyProps } from './lobby-page';
import { Rematch, useWording } from './rematch';
import { hasEnoughSeats, hostName, moveMember, startRoom, type Member } from './room';
import { RoomSettings } from './room-settings';
import styles from './rooms.module.css';
import { drawLots, isShuffleEnough, isWorthDrawing } from './seating';
import { Teams } from './teams';
import { useRoomAction } from './use-room';

/** The host's button, and for everybody what the room is waiting for. */
function Begin({ room, you }: { room: Room; you: Member }): ReactNode {
  const { t } = useTranslation();
  const { mutate, isPending, error, reset } = useRoomAction();
  const isHost = room.hostId === you.id;
  const obstacle = useTermsObstacle(room, room.computers.some(Boolean));
  const note = noteOnNextGame(room, useWording());
  const code = error && codeOf(error);
  const clearError = useEffectEvent(() => error && reset());
  // An error is about the room as it was.
  useEffect(() => void clearError(), [room]);

  function standing(): string {
    if (obstacle) return t('lobby.needsWords');
    if (room.ready) {
      const waiting = t('lobby.waitForHost', { name: isolate(hostName(t, room)) });
      return isHost ? note || t('lobby.ready') : `${note} ${waiting}`.trim();
    }
    if (note && hasEnoughSeats(room)) return note;
    if (room.players.length === 1 && you.seat !== null) return t('lobby.alone');
    return room.teamSize > 1 ? t('lobby.notReady') : t('lobby.tooFew', { seats: room.minSeats });
  }

  return (
    <div className={styles.begin}>
      <div className={styles.call}>
        {isHost && (
          <Button
            look="filled"
            disabled={!room.ready || Boolean(obstacle)}
            busy={isPending}
            onClick={() => mutate(startRoom(room))}
          >
            {t('lobby.begin')}
          </Button>
        )}
        <p role="status">{standing()}</p>
        {code === 'already-playing' ? (
          <Alert text={t('lobby.busyPlayer')} />
        ) : (
          code && !obstacle && <Problem code={code} />
        )}
      </div>
      {room.rematch.length > 0 && you.seat !== null && (
        <Rematch room={room} seat={you.seat} brief />
      )}
    </div>
  );
}

/** The host lets chance pick the teams, or the players out of a class. */
function Lots({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const { mutate, isPending, error } = useRoomAction();

  async function draw(api: Api): Promise<Room> {
    let latest = room;
    for (const [playerId, seat] of drawLots(room, Math.random))
      latest = await moveMember(room, playerId, seat)(api);
    return latest;
  }

  const shuffle = (api: Api): Promise<Room> =>
    api('POST /rooms/:code/shuffle', { code: room.code });

  if (!isPending && !isWorthDrawing(room)) return null;
  return (
    <ButtonRow>
      <Button busy={isPending} onClick={() => mutate(isShuffleEnough(room) ? shuffle : draw)}>
        {t(room.teamSize > 1 ? 'lobby.drawTeams' : 'lobby.drawPlayers')}
      </Button>
      <Failure error={error} />
    </ButtonRow>
  );
}

export function Lobby(props: LobbyProps): ReactNode {
  const { room, you } = props;
  const isHost = room.hostId === you.id;
  useMembership(props);

  return (
    <LobbyPage {...props}>
      {(nameField) => (
        <div className={styles.lobby}>
          <div className={styles.people}>
            <Teams room={room} you={you} />
            {isHost && <Lots room={room} />}
            <Begin room={room} you={you} />
            <Evening room={room} you={you} />
          </div>
          <div className={styles.aside}>
            {nameField}
            <RoomInvitation room={room} />
          </div>
          <RoomSettings room={room} editable={isHost} />
        </div>
      )}
    </LobbyPage>
  );
}
