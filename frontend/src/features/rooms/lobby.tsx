import type { Room } from '@reverse-hangman/shared/contracts/room';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAccount } from '../../api/connection';
import { codeOf } from '../../api/problems';
import { usePlayer } from '../../api/use-connection';
import { useWarmUp } from '../../hashi/race/use-warm-up';
import { currentRoom } from '../../play/current-room';
import { Button } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Problem } from '../../ui/notices';
import { Page } from '../../ui/page';
import { Begin } from './begin';
import { Invitation } from './invitation';
import styles from './lobby.module.css';
import { Rename } from './rename';
import { spacedCode, type Member } from './room';
import { RoomSettings } from './room-settings';
import { Teams } from './teams';
import { useGuestName } from './use-guest-name';
import { useNameInStep } from './use-name-in-step';
import type { RoomAction } from './use-room';

interface LobbyProps {
  room: Room;
  you: Member;
  leaving: RoomAction;
}

export function Lobby({ room, you, leaving }: LobbyProps): ReactNode {
  const { t } = useTranslation();
  // Who arrives without a name is asked first, and the field stays put once they have one.
  const [nameless] = useState(useGuestName().chosen === undefined);
  const rename = !isAccount(usePlayer()) && <Rename you={you} />;
  useWarmUp(room.kind);
  useNameInStep(room.code, you);
  useEffect(() => currentRoom.set(room.code), [room.code]);

  return (
    <Page
      title={t('lobby.title', { code: spacedCode(room.code) })}
      intro={
        room.kind === 'reverse-hangman'
          ? undefined
          : t('lobby.game', { kind: t(`kinds.${room.kind}`) })
      }
    >
      <div className={styles.lobby}>
        <Invitation room={room} />
        <div className={styles.people}>
          {nameless && rename}
          <Teams room={room} you={you} />
          <Begin room={room} you={you} />
          {!nameless && rename}
        </div>
        <RoomSettings room={room} editable={room.hostId === you.id} />
      </div>
      <ButtonRow>
        <Button
          look="quiet"
          onClick={() => leaving.mutate((api) => api.removeFromRoom(room.code, you.id))}
        >
          {t('lobby.leave')}
        </Button>
        {leaving.error && <Problem code={codeOf(leaving.error)} />}
      </ButtonRow>
    </Page>
  );
}
