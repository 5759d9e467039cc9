import { createContext, use, type ReactNode } from 'react';
import styles from './mascot.module.css';

type Mood = 'waiting' | 'sorry' | 'proud';

/** The figure belongs to the main game. The app lends it to the pages of other features. */
export const MascotContext = createContext<Record<Mood, ReactNode> | null>(null);

export function Mascot({ mood }: { mood: Mood }): ReactNode {
  return <div className={styles.mascot}>{use(MascotContext)?.[mood]}</div>;
}
