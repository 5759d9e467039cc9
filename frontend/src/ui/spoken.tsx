import type { ComponentProps, ReactNode } from 'react';
import styles from './spoken.module.css';

/** Text for screen readers alone. */
export function Spoken(props: ComponentProps<'span'>): ReactNode {
  return <span className={styles.spoken} {...props} />;
}
