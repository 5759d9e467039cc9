import type { Room } from '@reverse-hangman/shared/contracts/room';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAccount } from '../../platform/api/connection';
import { usePlayer } from '../../platform/api/use-connection';
import { useWarmUp } from '../../games/hashi/board/race/use-warm-up';
import { currentRoom } from '../../play/current-room';
import { Button } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Page } from '../../ui/page';
import { Begin } from './begin';
import { Leave } from './leave';
import styles from './lobby.module.css';
import { Lots } from './lots';
import { Rename } from './rename';
import { spacedCode, type Member } from './room';
import { RoomInvitation } from './room-invitation';
import { RoomSettings } from './room-settings';
import { Teams } from './teams';
import { useGuestName } from '../../play/players/use-guest-name';
import { useNameInStep } from './use-name-in-step';
import type { RoomAction } from './use-room';

interface LobbyProps {
  room: Room;
  you: Member;
  leaving: RoomAction;
}

export function Lobby({ room, you, leaving }: LobbyProps): ReactNode {
  const { t } = useTranslation();
  const isGuest = !isAccount(usePlayer());
  const isHost = room.hostId === you.id;
  // Who arrives without a name is asked at once, and the field stays put once they have one.
  const [nameless] = useState(useGuestName().chosen === undefined);
  const [renaming, setRenaming] = useState(false);
  useWarmUp(room.kind);
  useNameInStep(room.code, you);
  useEffect(() => currentRoom.set(room.code), [room.code]);

  return (
    <Page
      title={t('lobby.title', { code: spacedCode(room.code) })}
      intro={t('lobby.game', { kind: t(`kinds.${room.kind}`) })}
    >
      <div className={styles.lobby}>
        <div className={styles.people}>
          <Teams room={room} you={you} />
          {isHost && <Lots room={room} />}
          <Begin room={room} you={you} />
        </div>
        <div className={styles.aside}>
          {isGuest && (nameless || renaming) && <Rename room={room} you={you} focused={renaming} />}
          <RoomInvitation room={room} />
        </div>
        <RoomSettings room={room} editable={isHost} />
      </div>
      <ButtonRow>
        {isGuest && !nameless && !renaming && (
          <Button look="quiet" onClick={() => setRenaming(true)}>
            {t('name.change')}
          </Button>
        )}
        <Leave room={room} you={you} leaving={leaving} />
      </ButtonRow>
    </Page>
  );
}
