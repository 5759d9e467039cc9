import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import { levels, type Level } from '@reverse-hangman/shared/games/levels';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Icon } from '../../ui/icon';
import { Members, type SeatProps } from './members';
import memberStyles from './members.module.css';
import { takenSeats } from './room';
import styles from './starting-list.module.css';

interface ComputerProps {
  seat: Seat;
  level: Level;
  /** For the host. Null takes the computer off the list. */
  onChange?: (level: Level | null) => void;
}

function Computer({ seat, level, onChange }: ComputerProps): ReactNode {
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
export function StartingList({ room, you, act }: Omit<SeatProps, 'seat'>): ReactNode {
  const { t } = useTranslation();
  const taken = takenSeats(room);
  const free = [...room.computers.keys()].find((seat) => !taken.includes(seat));
  const isHost = room.hostId === you.id;
  const fill = (seat: Seat, level: Level | null): void =>
    act((api) =>
      api('PATCH /rooms/:code', {
        code: room.code,
        body: { computers: room.computers.with(seat, level) },
      }),
    );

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
                <Computer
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
            <Button
              onClick={() =>
                act((api) =>
                  api('PATCH /rooms/:code/players/:playerId', {
                    code: room.code,
                    playerId: you.id,
                    body: { seat: free },
                  }),
                )
              }
            >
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
