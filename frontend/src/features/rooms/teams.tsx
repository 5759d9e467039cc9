import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { levels, type Level } from '@reverse-hangman/shared/games/levels';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../platform/api/problems';
import { SeatMark } from '../../games/ghost/board/seat-mark';
import { useRoomForms } from '../../play/room-form';
import { Button } from '../../ui/button';
import { Problem } from '../../ui/notices';
import { Options } from '../../ui/options';
import { Members, type SeatProps } from './members';
import { membersAt, roleAt, type Member } from './room';
import { StartingList } from './starting-list';
import styles from './teams.module.css';
import { useRoomAction } from './use-room';
import { useTermsObstacle } from './use-terms-obstacle';

function Computer({ room, you, seat, act }: SeatProps & { seat: Seat }): ReactNode {
  const { t } = useTranslation();
  const level = room.computers[seat];
  const offered = useRoomForms()(room.kind).levels ?? levels;
  const obstacle = useTermsObstacle(room, true);

  function fill(next: Level | null): void {
    // Without the computer there is no villain to guess.
    const settings =
      !next && room.settings.guesser === 'computer' ? { guesser: 'player' } : undefined;
    act((api) =>
      api('PATCH /rooms/:code', {
        code: room.code,
        body: { computers: room.computers.with(seat, next), settings },
      }),
    );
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
        <Button
          onClick={() =>
            act((api) =>
              api('PATCH /rooms/:code/players/:playerId', {
                code: room.code,
                playerId: you.id,
                body: { seat },
              }),
            )
          }
        >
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
          <Button
            look="quiet"
            onClick={() =>
              act((api) =>
                api('PATCH /rooms/:code/players/:playerId', {
                  code: room.code,
                  playerId: you.id,
                  body: { seat: null },
                }),
              )
            }
          >
            {t('lobby.watch')}
          </Button>
        )}
      </section>
      {error && <Problem code={codeOf(error)} />}
    </div>
  );
}
