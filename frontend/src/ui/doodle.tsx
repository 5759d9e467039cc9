import type { ComponentProps, ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './doodle.module.css';

/** An SVG whose paths are pen strokes. It is decoration: what it shows is also said in words. */
export function Doodle({ className, ...props }: ComponentProps<'svg'>): ReactNode {
  return <svg aria-hidden className={classNames(styles.doodle, className)} {...props} />;
}
