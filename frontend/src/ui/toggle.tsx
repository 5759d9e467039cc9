import type { ReactNode } from 'react';
import styles from './toggle.module.css';

export interface Switch {
  on: boolean;
  toggle: () => void;
}

export function Toggle({ label, on, toggle }: Switch & { label: string }): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={on}
      className={styles.toggle}
      onClick={toggle}
    >
      {label}
    </button>
  );
}
