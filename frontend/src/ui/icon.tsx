import type { ComponentProps, ReactNode } from 'react';
import styles from './icon.module.css';

export const classNames = (...names: (string | false | undefined)[]): string =>
  names.filter(Boolean).join(' ');

/** An SVG whose paths are pen strokes. It is decoration: what it shows is also said in words. */
export function Doodle({ className, ...props }: ComponentProps<'svg'>): ReactNode {
  return <svg aria-hidden className={classNames(styles.doodle, className)} {...props} />;
}

const strokes = {
  flame: 'M12.5 2C13 8 19 9 19 15c0 9-14 9-14 0q0-3 2.5-5.5Q8 12 10 12.5 9 6 12.5 2Z',
  menu: 'M3 6.5q9-1.3 18-.3M3.5 12.3q8 .6 16.5-.4M3 18q9-.9 18 .2',
  gear: 'M10.7 5.1 11.1 2 15.6 2.7 15.2 5.8 17.3 7.4 20.2 6.3 21.9 10.4 19 11.6 18.6 14.3 21.1 16.2 18.3 19.8 15.8 17.9 13.3 18.9 12.9 22 8.4 21.3 8.8 18.2 6.7 16.6 3.8 17.7 2.1 13.6 5 12.4 5.4 9.7 2.9 7.8 5.7 4.2 8.2 6.1ZM12 9.3c-3.6 0-3.6 5.4 0 5.4s3.6-5.4 0-5.4',
  eye: 'M1.5 12.5C7 3.5 17 3.5 22.5 12 17 20 7 20 1.5 12.5ZM12 9c-4 0-4 6 0 6s4-6 0-6',
  keyboard: 'M2 6q10-.8 20 0l-.3 12q-10 .7-19.4 0ZM6.5 10h.1M12 10h.1M17.5 10h.1M8 14.3h8',
  backspace: 'M8 5.5q7-.6 14 0l-.3 13q-7 .5-13.7 0L2 12ZM12 9.3l5.5 5.5M17.5 9.3 12 14.8',
  tick: 'M3.5 13q3.5 2.5 5.5 6.5Q13.5 10 21 4.5',
  cross: 'M5 4.5q7 7 14 15M19.5 5Q11 11.5 4.5 19.5',
  arrow: 'M3 12.5q9-1.2 18-.5M14.5 5.5Q17 9.5 21 12q-4 2.5-6.5 6.5',
  clock: 'M12 4C1 4 1 21.5 12 21.5S23 4.5 11 3.8M12 8v5l3.5 2',
  alarm: 'M12 5C2 5 2 21.5 12 21.5S22 5.5 11 4.8M12 9v4.5M12 17h.1M2 6l3.5-3.5M22 6l-3.5-3.5',
  speech: 'M8 17C0 14 1 3.5 12 3.5S24 17 12.5 17.5L6 21.5ZM8 10.5h.1M12 10.5h.1M16 10.5h.1',
  muted: 'M8 17C0 14 1 3.5 12 3.5S24 17 12.5 17.5L6 21.5ZM3 2q9 9 18 19',
  copy: 'M8.5 8.5q6-.6 12 0l-.3 12.5q-6 .5-11.5 0ZM4.5 15.5H3.7L3.5 3.5q6-.5 12 0v1.2',
  play: 'M7 3.5Q14 7 20.5 12 14 16.5 7.3 20.5 6.3 12 7 3.5Z',
  pause: 'M8 4.5q-.6 7.5 .2 15M16 4.5q.6 7.5-.2 15',
  back: 'M16 4.5Q12 9 7.5 12q4.5 3 8.5 7.5',
  forth: 'M8 4.5Q12 9 16.5 12 12 15 8 19.5',
  bell: 'M3.5 17.5Q6.3 15 6.2 10.5 6.5 4 12 4t5.8 6.5q0 4.5 2.7 7-8.5.8-17 0ZM9.8 20.8q2.2 1.6 4.4 0M12 4V2',
  lock: 'M5 11q7-.7 14 0l-.4 10q-6.6.6-13.2 0ZM8 10.5C7 1 17 1 16 10.5M12 15v2.5',
  pencil: 'M4 20.3 5 15.5Q10.5 9.5 16.5 4q2.5 1 3.7 3.6Q14.5 13.7 8.6 19.2ZM14.3 6.5l3.3 3.4',
};

export type IconName = keyof typeof strokes;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <Doodle viewBox="0 0 24 24" width="1.25em" height="1.25em" className={styles.icon}>
      <path d={strokes[name]} strokeWidth={2.1} />
    </Doodle>
  );
}
