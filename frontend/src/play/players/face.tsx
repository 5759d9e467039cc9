import type { ReactNode } from 'react';
import { Doodle } from '../../ui/doodle';
import styles from './face.module.css';
import { asleep, featuresOf } from './features';

interface FaceProps {
  playerId: string;
  /** Somebody who is not connected sleeps. */
  away?: boolean;
}

/** A player's own doodle, as large as `--face` says. */
export function Face({ playerId, away = false }: FaceProps): ReactNode {
  const { hair, eyes, mouth } = { ...featuresOf(playerId), ...(away && asleep) };
  return (
    <Doodle viewBox="0 0 32 32" className={styles.face} data-away={away}>
      <path d="M16.5 6.5C1 6 .5 29.5 16 30S31.5 7 15 6.7" />
      <path d={[hair, eyes, mouth].join('')} />
    </Doodle>
  );
}
