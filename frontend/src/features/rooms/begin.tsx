import type { Room } from '@reverse-hangman/shared/contracts/room';
import { noteOnNextGame } from '@reverse-hangman/shared/room-notes';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../platform/api/problems';
import { isolate } from '../../platform/i18n/isolate';
import { Button } from '../../ui/button';
import { Alert, Problem } from '../../ui/notices';
import styles from './lobby.module.css';
import { Rematch } from './rematch';
import { hasEnoughSeats, hostName, type Member } from './room';
import { useRoomAction } from './use-room';
import { useTermsObstacle } from './use-terms-obstacle';
import { useWording } from './use-wording';

/** The host's button, and for everybody what the room is waiting for. */
export function Begin({ room, you }: { room: Room; you: Member }): ReactNode {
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
      const waiting = t('lobby.waitForHost', { name: isolate(hostName(room)) });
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
            onClick={() =>
              mutate((api) =>
                api('POST /rooms/:code/start', { code: room.code, body: { after: room.gameId } }),
              )
            }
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
