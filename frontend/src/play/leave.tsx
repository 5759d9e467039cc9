import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../platform/api/problems';
import { usePlayer } from '../platform/api/use-connection';
import { currentRoom } from './current-room';
import { useStart } from './use-start-game';
import { Button } from '../ui/button';
import { Problem } from '../ui/notices';

/** For a player who is out or done. Their seat is given up, so that it holds up no rematch. */
export function Leave({ roomCode }: { roomCode: string | null }): ReactNode {
  const { t } = useTranslation();
  const player = usePlayer();
  const { start, starting, problem } = useStart(async (api, code: string | null) => {
    if (code !== null && player) {
      await api('DELETE /rooms/:code/players/:playerId', { code, playerId: player.id }).catch(
        (error: unknown) => {
          if (codeOf(error) !== 'not-found') throw error;
        },
      );
    }
    currentRoom.set(undefined);
    return '/';
  });
  return (
    <>
      <Button busy={starting} onClick={() => start(roomCode)}>
        {t('play.leave')}
      </Button>
      {problem && <Problem code={problem} />}
    </>
  );
}
