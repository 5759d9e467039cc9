import type { ReactNode } from 'react';
import { Doodle } from '../../ui/doodle';
import styles from './settings.module.css';

/** The two teams' markers, then the marks of a safe letter and of a hit. */
export function PaletteSample(): ReactNode {
  return (
    <Doodle viewBox="0 0 150 26" className={styles.sample}>
      <path stroke="var(--seat-0)" strokeWidth={5} d="M4 19 12 7l2 12 9-12 2 12 7-10" />
      <path stroke="var(--seat-1)" strokeWidth={5} d="M44 19 52 7l2 12 9-12 2 12 7-10" />
      <path d="M93 7h10L93 19h11M133 7c-8 0-8 12 0 12s8-12 0-12" strokeWidth={1.8} />
      <path stroke="var(--safe)" d="M87 17q11-3 22-9" />
      <path stroke="var(--hit)" d="M136 2c-20-3-20 22-3 22s17-20-2-21" />
    </Doodle>
  );
}
