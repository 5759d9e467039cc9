import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../api/problems';
import { EntryProblem } from '../../play/entry-problem';
import { hasComputer } from '../../play/room-form';
import { Button } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { shapeIn } from './board';
import styles from './lobby.module.css';
import { isReady, takenSeats } from './room';
import { useRoomAction } from './use-room';

interface RematchProps {
  room: Room;
  seat: Seat;
  /** Goes beside the button. */
  children?: ReactNode;
}

export function Rematch({ room, seat, children }: RematchProps): ReactNode {
  const { t } = useTranslation();
  const { mutate, isPending, error } = useRoomAction();
  const asked = room.rematch.includes(seat);

  function standing(): string {
    if (!isReady(room)) return t('rematch.deserted');
    const context = takenSeats(room).length > 2 ? 'many' : undefined;
    const rivals = room.players.filter((member) => member.seat !== null && member.seat !== seat);
    if (rivals.length > 0 && !rivals.some(({ connected }) => connected))
      return t('rematch.away', { context });
    if (asked) return t('rematch.asked', { context });
    if (room.rematch.length > 0) return t('rematch.wanted', { context });
    if (room.kind === 'hashi') return t(shapeIn(room) ? 'rematch.newBoard' : 'rematch.sameBoard');
    // The setting `guesser` keeps the roles where they are.
    const keepsRoles = room.kind === 'hangman' && hasComputer(room);
    return keepsRoles ? '' : t('rematch.swaps', { context });
  }

  return (
    <div className={styles.call}>
      <ButtonRow>
        <Button
          look="filled"
          disabled={!isReady(room)}
          busy={isPending || asked}
          onClick={() => mutate((api) => api.askForRematch(room.code))}
        >
          {t('rematch.button')}
        </Button>
        {children}
      </ButtonRow>
      <p role="status">{standing()}</p>
      {error && <EntryProblem code={codeOf(error)} />}
    </div>
  );
}
