import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { noteOnNextGame, type Wording } from '@reverse-hangman/shared/room-notes';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/format';
import { EntryProblem } from '../../play/open-games';
import { hasComputer } from '../../play/room-form';
import { shapeIn } from '../../play/terms-fields';
import { Button, ButtonRow } from '../../ui/button';
import { Failure } from '../../ui/notices';
import { hasEnoughSeats, removeMember, takenSeats, type Member } from './room';
import styles from './rooms.module.css';
import { useRoomAction, type RoomAction } from './use-room';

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
        onClick={() => leaving.mutate(removeMember(room, you.id))}
      >
        {t('lobby.leave')}
      </Button>
      <Failure error={leaving.error} />
    </>
  );
}

export function useWording(): Wording {
  const { t } = useTranslation();
  return { t: (key, values) => t(key, { ...values }), quote: isolate };
}

interface RematchProps {
  room: Room;
  seat: Seat;
  /** Goes beside the button. */
  children?: ReactNode;
  /** Where the page already says who is missing. */
  brief?: boolean;
}

export function Rematch({ room, seat, children, brief }: RematchProps): ReactNode {
  const { t } = useTranslation();
  const { mutate, isPending, error } = useRoomAction();
  const asked = room.rematch.includes(seat);
  const note = noteOnNextGame(room, useWording());
  // A wish can wait for somebody who is away, but not for an empty seat.
  const isDeserted = !room.ready && !hasEnoughSeats(room);

  function standing(): string {
    if (isDeserted) return t('rematch.deserted');
    const context = takenSeats(room).length > 2 ? 'many' : undefined;
    if (asked) return t('rematch.asked', { context });
    if (room.rematch.length > 0) return t('rematch.wanted', { context });
    if (note) return '';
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
          disabled={isDeserted}
          busy={isPending || asked}
          onClick={() =>
            mutate((api) =>
              api('POST /rooms/:code/rematch', { code: room.code, body: { after: room.gameId } }),
            )
          }
        >
          {t('rematch.button')}
        </Button>
        {children}
      </ButtonRow>
      <p role="status">{[!brief && note, standing()].filter(Boolean).join(' ')}</p>
      {error && <EntryProblem code={codeOf(error)} />}
    </div>
  );
}
