import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../api/use-connection';
import { ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Rematch } from './rematch';
import { memberOf } from './room';

interface AfterMatchProps {
  game: Game;
  room: Room | null | undefined;
}

/** The ways on from a finished game of a room. */
export function AfterMatch({ game, room }: AfterMatchProps): ReactNode {
  const { t } = useTranslation();
  const playerId = usePlayer()?.id;
  const home = (
    <ButtonLink look="quiet" to="/">
      {t('site.home')}
    </ButtonLink>
  );
  // The room hears of the end a moment after the players, and until then leads back here.
  const isBehind = room?.status === 'playing' && room.gameId === game.id;
  if (!room || isBehind) return <ButtonRow>{home}</ButtonRow>;

  const member = memberOf(room, playerId);
  const lobby = (
    <ButtonLink to={`/rooms/${room.code}`}>{t(member ? 'rematch.lobby' : 'door.join')}</ButtonLink>
  );
  if (typeof member?.seat === 'number' && room.gameId === game.id && room.kind === game.kind) {
    return (
      <Rematch room={room} seat={member.seat}>
        {lobby}
      </Rematch>
    );
  }
  return (
    <ButtonRow>
      {lobby}
      {home}
    </ButtonRow>
  );
}
