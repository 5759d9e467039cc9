import { normaliseCode } from '@reverse-hangman/shared/codes';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { lazy, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router';
import { usePlayer } from '../../platform/api/use-connection';
import { LostNotice } from '../../play/online/lost-notice';
import { Loaded, Loading } from '../../ui/notices';
import { Joining, TurnedAway } from './joining';
import { Lobby } from './lobby';
import { memberOf, pathToGame } from './room';
import { hasLeft, useRoom, useRoomAction } from './use-room';

const PartyPhone = lazy(() => import('./party/phone'));

function Visit({ room }: { room: Room | null }): ReactNode {
  const { t } = useTranslation();
  const playerId = usePlayer()?.id;
  const member = room && memberOf(room, playerId);
  const leaving = useRoomAction();
  const [admitted, setAdmitted] = useState<string>();
  if (member && admitted !== member.id) setAdmitted(member.id);

  if (hasLeft(leaving, Boolean(member))) return <Navigate to="/" replace />;
  if (leaving.isPending) return <Loading />;
  if (!room) return <TurnedAway reason="closed" />;
  if (room.youWereRemoved) return <TurnedAway reason="removed" />;
  if (!member) {
    if (!admitted || admitted !== playerId) return <Joining room={room} />;
    return <TurnedAway reason="out" retry={[t('door.again'), () => setAdmitted(undefined)]} />;
  }

  if (room.party) return <PartyPhone room={room} you={member} leaving={leaving} />;

  // The game takes the lobby's place in the history, or going back would lead straight into it.
  const game = pathToGame(room);
  if (game) return <Navigate to={game} replace />;
  return <Lobby room={room} you={member} leaving={leaving} />;
}

export default function RoomPage(): ReactNode {
  const code = normaliseCode(useParams().code ?? '');
  return (
    <>
      <Loaded query={useRoom(code)}>{(room) => <Visit room={room} />}</Loaded>
      <LostNotice />
    </>
  );
}
