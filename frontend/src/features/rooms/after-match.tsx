import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router';
import { codeOf } from '../../platform/api/problems';
import { usePlayer } from '../../platform/api/use-connection';
import { Button, ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Problem } from '../../ui/notices';
import { Leave } from './leave';
import styles from './lobby.module.css';
import { Rematch } from './rematch';
import { memberOf, type Member } from './room';
import { hasLeft, useRoomAction } from './use-room';

interface AfterMatchProps {
  game: Game;
  room: Room | null | undefined;
}

/** Tells a watcher that a rematch may seat them, and lets them decline. */
function InLine({ room, you }: { room: Room; you: Member }): ReactNode {
  const { t } = useTranslation();
  const { mutate, error } = useRoomAction();
  return (
    <>
      <p role="status">
        {t('lineUp.youWait')}{' '}
        <Button
          look="quiet"
          onClick={() =>
            mutate((api) =>
              api('PATCH /rooms/:code/players/:playerId', {
                code: room.code,
                playerId: you.id,
                body: { seat: null },
              }),
            )
          }
        >
          {t('lobby.watch')}
        </Button>
      </p>
      {error && <Problem code={codeOf(error)} />}
    </>
  );
}

/** The ways on from a finished game of a room. */
export function AfterMatch({ game, room }: AfterMatchProps): ReactNode {
  const { t } = useTranslation();
  const playerId = usePlayer()?.id;
  const leaving = useRoomAction();
  const member = room ? memberOf(room, playerId) : undefined;
  if (hasLeft(leaving, Boolean(member))) return <Navigate to="/" replace />;

  const home = (
    <ButtonLink look="quiet" to="/">
      {t('site.home')}
    </ButtonLink>
  );
  // The room hears of the end a moment after the players, and until then leads back here.
  const isBehind = room?.status === 'playing' && room.gameId === game.id;
  if (!room || isBehind) return <ButtonRow>{home}</ButtonRow>;

  if (!member) {
    return (
      <ButtonRow>
        <ButtonLink to={`/rooms/${room.code}`}>{t('door.join')}</ButtonLink>
        {home}
      </ButtonRow>
    );
  }

  const ways = (
    <div className={styles.ways}>
      <ButtonLink look="quiet" to={`/rooms/${room.code}`}>
        {t('rematch.lobby')}
      </ButtonLink>
      <Leave room={room} you={member} leaving={leaving} />
    </div>
  );
  if (member.seat !== null && room.gameId === game.id && room.kind === game.kind) {
    return (
      <Rematch room={room} seat={member.seat}>
        {ways}
      </Rematch>
    );
  }
  return (
    <div className={styles.call}>
      <ButtonRow>{ways}</ButtonRow>
      {member.waiting && <InLine room={room} you={member} />}
    </div>
  );
}
