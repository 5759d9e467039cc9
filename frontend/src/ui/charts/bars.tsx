import type { ReactNode } from 'react';
import styles from './bars.module.css';

export interface Bar {
  label: string;
  value: number;
  /** The value, as it is written at the bar's end. */
  figure: string;
  /** Goes after the figure, in small print. */
  aside?: string;
}

export function Bars({ bars }: { bars: Bar[] }): ReactNode {
  const longest = Math.max(...bars.map(({ value }) => value)) || 1;
  return (
    <ol className={styles.bars}>
      {bars.map(({ label, value, figure, aside }) => (
        <li key={label}>
          <bdi>{label}</bdi>{' '}
          <i data-empty={value === 0} style={{ width: `${(100 * value) / longest}%` }} />
          <span>{figure}</span> <small>{aside}</small>
        </li>
      ))}
    </ol>
  );
}
