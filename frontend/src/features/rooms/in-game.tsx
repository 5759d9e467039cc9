import { normaliseCode } from '@reverse-hangman/shared/codes';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { noteOnGame } from '@reverse-hangman/shared/room-notes';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate, useSearchParams } from 'react-router';
import { usePlayer } from '../../platform/api/use-connection';
import { useTimeout } from '../../platform/hooks';
import { currentRoom } from '../../play/open-games';
import { needsYou } from '../../play/seats';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import { Failure } from '../../ui/notices';
import { Leave, Rematch, useWording } from './rematch';
import { memberOf, moveMember, pathToGame, type Member } from './room';
import styles from './rooms.module.css';
import { hasLeft, useRoom, useRoomAction } from './use-room';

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
        <Button look="quiet" onClick={() => mutate(moveMember(room, you.id, null))}>
          {t('lobby.watch')}
        </Button>
      </p>
      <Failure error={error} />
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
  const isBehind = room?.status === 'playing' && room.gameId === game.id && !room.party;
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
  if (member.seat !== null && room.gameId === game.id && room.kind === game.kind && !room.party) {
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

const shownMs = 8000;

/** Says for a moment, over the game's drawing, whom the game began without. */
export function LeftOut({ room }: { room: Room }): ReactNode {
  const note = noteOnGame(room, useWording());
  const [isOver, setOver] = useState(false);
  useTimeout(() => setOver(true), shownMs);

  if (!note || isOver) return null;
  return (
    <div className={styles.leftOut}>
      <p role="status">{note}</p>
    </div>
  );
}

/**
 * Stays in a game's room, and goes along to its next game. Null if there is no room, and undefined
 * until that is known.
 */
export function useGameRoom(game: Game): Room | null | undefined {
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const code = game.roomCode ?? (normaliseCode(query.get('room') ?? '') || null);
  const room = useRoom(code, { fetching: false }).data;
  // Who opens an earlier game of the room has come to look at that one.
  const wasCurrent = useRef(false);

  useEffect(() => {
    const next = room && pathToGame(room);
    if (room?.gameId === game.id && !room.party) wasCurrent.current = true;
    else if (next && wasCurrent.current) void navigate(next, { replace: true });
  }, [room, game.id, navigate]);

  const waitsForMe = needsYou(game);
  useEffect(() => {
    if (code === null) return;
    if (waitsForMe) currentRoom.set(code);
    else if (currentRoom.get() === code) currentRoom.set(undefined);
  }, [code, waitsForMe]);

  return code === null ? null : room;
}
