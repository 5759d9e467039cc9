import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { levels, type Level } from '@reverse-hangman/shared/games/levels';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SeatMark } from '../../play/players/face';
import { useRoomForms } from '../../play/room-form';
import { useTermsObstacle } from '../../play/terms-fields';
import { Button, ButtonRow } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { Failure } from '../../ui/notices';
import { Options } from '../../ui/options';
import { Members, type SeatProps } from './members';
import memberStyles from './members.module.css';
import { editRoom, membersAt, moveMember, roleAt, takenSeats, type Member } from './room';
import styles from './teams.module.css';
import { useRoomAction } from './use-room';

interface RivalProps {
  seat: Seat;
  level: Level;
  /** For the host. Null takes the computer off the list. */
  onChange?: (level: Level | null) => void;
}

function Rival({ seat, level, onChange }: RivalProps): ReactNode {
  const { t } = useTranslation();
  const name = t('seats.computers', { number: seat + 1 });
  if (!onChange) return <p>{t('lobby.computer', { level: t(`levels.${level}`) })}</p>;
  return (
    <>
      <label>
        <span>{t('seats.computer')}</span>
        <select
          aria-label={name}
          value={level}
          onChange={(event) => onChange(event.target.value as Level)}
        >
          {levels.map((one) => (
            <option key={one} value={one}>
              {t(`levels.${one}`)}
            </option>
          ))}
        </select>
      </label>
      <button
        type="button"
        aria-label={t('lobby.remove', { name })}
        className={memberStyles.tool}
        onClick={() => onChange(null)}
      >
        <Icon name="cross" />
      </button>
    </>
  );
}

/** Who is in a race. Its seats are many and all alike, so the empty ones are only counted. */
function StartingList({ room, you, act }: Omit<SeatProps, 'seat'>): ReactNode {
  const { t } = useTranslation();
  const taken = takenSeats(room);
  const free = [...room.computers.keys()].find((seat) => !taken.includes(seat));
  const isHost = room.hostId === you.id;
  const fill = (seat: Seat, level: Level | null): void =>
    act(editRoom(room, { computers: room.computers.with(seat, level) }));

  return (
    <section aria-label={t('lobby.racers')} className={styles.list}>
      <h2>
        {t('lobby.racers')}{' '}
        <small>{t('lobby.size', { size: taken.length, most: room.computers.length })}</small>
      </h2>
      <ol aria-live="polite">
        {taken.map((seat) => {
          const level = room.computers[seat];
          return (
            <li key={seat}>
              {level ? (
                <Rival
                  seat={seat}
                  level={level}
                  onChange={isHost ? (next) => fill(seat, next) : undefined}
                />
              ) : (
                <Members room={room} you={you} seat={seat} act={act} />
              )}
            </li>
          );
        })}
      </ol>
      {free !== undefined && (
        <ButtonRow>
          {you.seat === null && (
            <Button onClick={() => act(moveMember(room, you.id, free))}>
              {t('lobby.joinRace')}
            </Button>
          )}
          {isHost && (
            <Button look="quiet" onClick={() => fill(free, 'medium')}>
              {t('lobby.addRival')}
            </Button>
          )}
        </ButtonRow>
      )}
    </section>
  );
}

function Computer({ room, you, seat, act }: SeatProps & { seat: Seat }): ReactNode {
  const { t } = useTranslation();
  const level = room.computers[seat];
  const offered = useRoomForms()(room.kind).levels ?? levels;
  const obstacle = useTermsObstacle(room, true);

  function fill(next: Level | null): void {
    // Without the computer there is no villain to guess.
    const settings =
      !next && room.settings.guesser === 'computer' ? { guesser: 'player' } : undefined;
    act(editRoom(room, { computers: room.computers.with(seat, next), settings }));
  }

  if (room.hostId !== you.id) {
    return level && <p>{t('lobby.computer', { level: t(`levels.${level}`) })}</p>;
  }
  if (!level && obstacle === 'no-computer')
    return <small>{t('dictionaries.obstacles.no-computer')}</small>;
  return (
    <>
      {level && (
        <Options
          legend={t('seats.computer')}
          values={[...new Set([...offered, level])]}
          value={level}
          labelOf={(one) => t(`levels.${one}`)}
          onChange={fill}
        />
      )}
      <Button look="quiet" onClick={() => fill(level ? null : 'medium')}>
        {t(level ? 'lobby.removeComputer' : 'lobby.addComputer')}
      </Button>
    </>
  );
}

function Team(props: SeatProps & { seat: Seat }): ReactNode {
  const { room, you, seat, act } = props;
  const { t } = useTranslation();
  const size = membersAt(room, seat).length;
  const single = room.teamSize === 1;
  const name = t(single ? 'lobby.seat' : 'seats.team', { number: seat + 1 });
  const role = roleAt(room, seat);

  return (
    <section aria-label={name} className={styles.team} data-seat={seat} data-single={single}>
      <h2>
        {name}{' '}
        {single ? (
          <SeatMark seat={seat} />
        ) : (
          !room.computers[seat] && <small>{t('lobby.size', { size, most: room.teamSize })}</small>
        )}
      </h2>
      {role && <small className={styles.role}>{t(`lobby.roles.${role}`)}</small>}
      <Members {...props} />
      {you.seat !== seat && size < room.teamSize && !room.computers[seat] && (
        <Button onClick={() => act(moveMember(room, you.id, seat))}>
          {t(single ? 'lobby.takeSeat' : 'lobby.joinTeam', { number: seat + 1 })}
        </Button>
      )}
      {size === 0 && <Computer {...props} />}
    </section>
  );
}

export function Teams({ room, you }: { room: Room; you: Member }): ReactNode {
  const { t } = useTranslation();
  const { mutate: act, error, isSuccess } = useRoomAction();
  const area = useRef<HTMLDivElement>(null);

  // Most buttons here are gone once they have done their work, and the focus with them.
  useEffect(() => {
    if (isSuccess && document.activeElement === document.body)
      area.current?.focus({ preventScroll: true });
  }, [isSuccess, room]);

  return (
    <div ref={area} tabIndex={-1} className={styles.teams}>
      {room.kind === 'hashi' ? (
        <StartingList room={room} you={you} act={act} />
      ) : (
        room.computers.map((_, seat) => (
          <Team key={seat} room={room} you={you} seat={seat} act={act} />
        ))
      )}
      <section aria-label={t('lobby.watching')} className={styles.watching}>
        {membersAt(room, null).length > 0 && <h2>{t('lobby.watching')}</h2>}
        <Members room={room} you={you} seat={null} act={act} />
        {(you.seat !== null || you.waiting) && (
          <Button look="quiet" onClick={() => act(moveMember(room, you.id, null))}>
            {t('lobby.watch')}
          </Button>
        )}
      </section>
      <Failure error={error} />
    </div>
  );
}
