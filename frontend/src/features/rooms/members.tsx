import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/format';
import { Face } from '../../play/players/face';
import { PlayerName } from '../../play/players/player-name';
import { Button, ButtonRow } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Dots } from '../../ui/dots';
import styles from './members.module.css';
import {
  blockMember,
  editRoom,
  membersAt,
  moveMember,
  removeMember,
  type Member,
  type RoomRequest,
} from './room';
import { placesFor } from './seating';
import type { RoomAction } from './use-room';

interface MemberProps {
  room: Room;
  member: Member;
  act: (request: RoomRequest) => void;
}

/** The host moves a member, hands the role on to them, or removes them. */
export function MemberChoices({ room, member, act }: MemberProps): ReactNode {
  const { t } = useTranslation();
  const hasTeams = room.teamSize > 1 && !room.party;

  function nameOf(seat: Seat | null): string {
    if (seat === null) return t(member.waiting ? 'member.stayWatching' : 'member.watch');
    return hasTeams ? t('member.team', { number: seat + 1 }) : t('member.play');
  }

  return (
    <div className={styles.choices}>
      {placesFor(room, member).map((seat) => (
        <Button
          key={seat}
          data-seat={hasTeams ? seat : undefined}
          onClick={() => act(moveMember(room, member.id, seat))}
        >
          {nameOf(seat)}
        </Button>
      ))}
      <Button onClick={() => act(editRoom(room, { hostId: member.id }))}>{t('member.host')}</Button>
      <Button data-danger onClick={() => act(removeMember(room, member.id))}>
        {t('member.remove')}
      </Button>
      <Button data-danger onClick={() => act(blockMember(room, member))}>
        {t('friends.blockAndRemove')}
      </Button>
      <small>{t('member.removeText')}</small>
    </div>
  );
}

function MemberMenu({ room, member, act }: MemberProps): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const close = (): void => setOpen(false);
  const name = isolate(member.name);

  // A dialog that leaves the page gives the focus to nobody.
  useEffect(() => {
    const button = opener.current;
    return open ? () => button?.focus() : undefined;
  }, [open]);

  function closeAndAct(request: RoomRequest): void {
    close();
    act(request);
  }

  return (
    <>
      <button
        ref={opener}
        type="button"
        aria-haspopup="dialog"
        aria-label={t('member.menu', { name })}
        className={styles.tool}
        onClick={() => setOpen(true)}
      >
        <Dots size="1.5em" />
      </button>
      {open && (
        <Dialog title={name} open onClose={close}>
          <MemberChoices room={room} member={member} act={closeAndAct} />
          <ButtonRow>
            <Button look="quiet" onClick={close}>
              {t('site.cancel')}
            </Button>
          </ButtonRow>
        </Dialog>
      )}
    </>
  );
}

export interface SeatProps {
  room: Room;
  you: Member;
  seat: Seat | null;
  act: RoomAction['mutate'];
}

export function Members({ room, you, seat, act }: SeatProps): ReactNode {
  const { t } = useTranslation();
  return (
    <ul aria-live="polite" className={styles.members} data-watching={seat === null}>
      {membersAt(room, seat).map((member) => {
        const presence = t(member.connected ? 'live.connected' : 'live.away');
        return (
          <li key={member.id}>
            <i role="img" aria-label={presence} title={presence}>
              <Face playerId={member.id} away={!member.connected} />
            </i>
            <span>
              <PlayerName player={member} />{' '}
              {member.id === you.id && <small>{t('lobby.you')}</small>}{' '}
              {member.waiting && <small>{t('lobby.waiting')}</small>}{' '}
              {member.id === room.hostId && <mark>{t('lobby.host')}</mark>}
            </span>
            {you.id === room.hostId && member.id !== you.id && (
              <MemberMenu room={room} member={member} act={act} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
