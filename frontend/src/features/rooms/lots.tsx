import type { Api } from '@reverse-hangman/shared/client/api';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../platform/api/problems';
import { Button } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Problem } from '../../ui/notices';
import { drawLots, isWorthDrawing } from './seating';
import { useRoomAction } from './use-room';

/** The host lets chance pick the teams, or the players out of a class. */
export function Lots({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const { mutate, isPending, error } = useRoomAction();

  async function draw(api: Api): Promise<Room> {
    let latest = room;
    for (const [playerId, seat] of drawLots(room, Math.random))
      latest = await api('PATCH /rooms/:code/players/:playerId', {
        code: room.code,
        playerId,
        body: { seat },
      });
    return latest;
  }

  if (!isPending && !isWorthDrawing(room)) return null;
  return (
    <ButtonRow>
      <Button busy={isPending} onClick={() => mutate(draw)}>
        {t(room.teamSize > 1 ? 'lobby.drawTeams' : 'lobby.drawPlayers')}
      </Button>
      {error && <Problem code={codeOf(error)} />}
    </ButtonRow>
  );
}
