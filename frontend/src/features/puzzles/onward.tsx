import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '../../ui/button';
import styles from './puzzles.module.css';

interface OnwardProps {
  label: string;
  /** A line about the puzzle. */
  aside: string;
  onClick: () => void;
}

/** The way on from a verdict. It takes the focus from anywhere, so that Enter presses it. */
export function Onward({ label, aside, onClick }: OnwardProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <div className={styles.onward}>
      <p>{aside}</p>
      <Button ref={button} look="filled" data-onward onClick={onClick}>
        {label}
      </Button>
    </div>
  );
}
