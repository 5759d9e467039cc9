import type { ReactNode } from 'react';
import { Doodle } from './doodle';

const strokes = {
  menu: 'M3 6.5q9-1.3 18-.3M3.5 12.3q8 .6 16.5-.4M3 18q9-.9 18 .2',
  eye: 'M1.5 12.5C7 3.5 17 3.5 22.5 12 17 20 7 20 1.5 12.5ZM12 9c-4 0-4 6 0 6s4-6 0-6',
  keyboard: 'M2 6q10-.8 20 0l-.3 12q-10 .7-19.4 0ZM6.5 10h.1M12 10h.1M17.5 10h.1M8 14.3h8',
  tick: 'M3.5 13q3.5 2.5 5.5 6.5Q13.5 10 21 4.5',
  cross: 'M5 4.5q7 7 14 15M19.5 5Q11 11.5 4.5 19.5',
  arrow: 'M3 12.5q9-1.2 18-.5M14.5 5.5Q17 9.5 21 12q-4 2.5-6.5 6.5',
  clock: 'M12 4C1 4 1 21.5 12 21.5S23 4.5 11 3.8M12 8v5l3.5 2',
  alarm: 'M12 5C2 5 2 21.5 12 21.5S22 5.5 11 4.8M12 9v4.5M12 17h.1M2 6l3.5-3.5M22 6l-3.5-3.5',
  speech: 'M8 17C0 14 1 3.5 12 3.5S24 17 12.5 17.5L6 21.5ZM8 10.5h.1M12 10.5h.1M16 10.5h.1',
  muted: 'M8 17C0 14 1 3.5 12 3.5S24 17 12.5 17.5L6 21.5ZM3 2q9 9 18 19',
  lock: 'M5 11q7-.7 14 0l-.4 10q-6.6.6-13.2 0ZM8 10.5C7 1 17 1 16 10.5M12 15v2.5',
};

export type IconName = keyof typeof strokes;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <Doodle viewBox="0 0 24 24" width="1.25em" height="1.25em" style={{ flex: 'none' }}>
      <path d={strokes[name]} strokeWidth={2.1} />
    </Doodle>
  );
}
