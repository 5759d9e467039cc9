import type { ReactNode } from 'react';
import { Doodle } from './doodle';

const strokes = {
  menu: 'M3 6.5q9-1.3 18-.3M3.5 12.3q8 .6 16.5-.4M3 18q9-.9 18 .2',
  eye: 'M1.5 12.5C7 3.5 17 3.5 22.5 12 17 20 7 20 1.5 12.5ZM12 9c-4 0-4 6 0 6s4-6 0-6',
  keyboard: 'M2 6q10-.8 20 0l-.3 12q-10 .7-19.4 0ZM6.5 10h.1M12 10h.1M17.5 10h.1M8 14.3h8',
  tick: 'M3.5 13q3.5 2.5 5.5 6.5Q13.5 10 21 4.5',
  cross: 'M5 4.5q7 7 14 15M19.5 5Q11 11.5 4.5 19.5',
  arrow: 'M3 12.5q9-1.2 18-.5M14.5 5.5Q17 9.5 21 12q-4 2.5-6.5 6.5',
};

export type IconName = keyof typeof strokes;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <Doodle viewBox="0 0 24 24" width="1.25em" height="1.25em" style={{ flex: 'none' }}>
      <path d={strokes[name]} strokeWidth={2.1} />
    </Doodle>
  );
}
