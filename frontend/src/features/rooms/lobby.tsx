import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAccount } from '../../api/connection';
import { codeOf } from '../../api/problems';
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
import type { RoomAction } from './use-room';

interface LobbyProps {
  room: Room;
  you: Member;
  leaving: RoomAction;
}

export function Lobby({ room, you, leaving }: LobbyProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('lobby.title', { code: spacedCode(room.code) })}>
      <div className={styles.lobby}>
        <Invitation room={room} />
        <div className={styles.people}>
          <Teams room={room} you={you} />
          <Begin room={room} you={you} />
          {!isAccount(you) && <Rename room={room} you={you} />}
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
