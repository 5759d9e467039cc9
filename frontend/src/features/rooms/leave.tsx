import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../platform/api/problems';
import { Button } from '../../ui/button';
import { Problem } from '../../ui/notices';
import type { Member } from './room';
import type { RoomAction } from './use-room';

interface LeaveProps {
  room: Room;
  you: Member;
  /** It belongs to the page, which outlasts this button. */
  leaving: RoomAction;
}

export function Leave({ room, you, leaving }: LeaveProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Button
        look="quiet"
        busy={leaving.isPending}
        onClick={() =>
          leaving.mutate((api) =>
            api('DELETE /rooms/:code/players/:playerId', { code: room.code, playerId: you.id }),
          )
        }
      >
        {t('lobby.leave')}
      </Button>
      {leaving.error && <Problem code={codeOf(leaving.error)} />}
    </>
  );
}
