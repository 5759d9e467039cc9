import type { LeaderboardEntry } from '@reverse-hangman/shared/contracts/ratings';
import type { ReactNode } from 'react';
import { Face } from '../../play/players/face';
import { Doodle } from '../../ui/doodle';
import styles from './podium.module.css';

const steps = 3;

/** For the eye alone: the table below it says the same. */
export function Podium({ entries }: { entries: LeaderboardEntry[] }): ReactNode {
  return (
    <div aria-hidden className={styles.podium}>
      {entries.slice(0, steps).map(({ id, name, rank }, step) => (
        <div key={id} data-seat={step}>
          {step === 0 && (
            <Doodle viewBox="0 0 32 18" className={styles.crown}>
              <path d="M5 16.5 2.5 4l8 6L16 1.5l5.5 8.5 8-6L27 16.5q-11-1.5-22 0Z" />
            </Doodle>
          )}
          <Face playerId={id} />
          <bdi>{name}</bdi>
          <b>{rank}</b>
        </div>
      ))}
    </div>
  );
}
