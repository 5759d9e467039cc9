import type { Room } from '@reverse-hangman/shared/contracts/room';
import { noteOnGame } from '@reverse-hangman/shared/room-notes';
import { useEffect, useState, type ReactNode } from 'react';
import styles from './rooms.module.css';
import { useWording } from './use-wording';

const shownMs = 8000;

/** Says for a moment, over the game's drawing, whom the game began without. */
export function LeftOut({ room }: { room: Room }): ReactNode {
  const note = noteOnGame(room, useWording());
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), shownMs);
    return () => clearTimeout(timer);
  }, []);

  if (!note || isOver) return null;
  return (
    <div className={styles.leftOut}>
      <p role="status">{note}</p>
    </div>
  );
}
