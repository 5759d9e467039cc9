import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { ReactNode } from 'react';
import { Doodle } from '../../../ui/doodle';

const shapes = [
  'M6 1.5C-.5 1.7 0 10.7 6 10.5s6-9-.5-9Z',
  'M6 1.5Q9 6 11 10.3q-5 .5-10 0Q3 6 6 1.5Z',
  'M1.8 2q4-.5 8.4-.2.3 4-.2 8.4-4 .3-8-.2Z',
  'M2 2q4 3.5 8 8M10 2Q5.5 5.5 2 10',
];

/** Each seat has a shape of its own, so that its colour is never all that tells it. */
export function SeatMark({ seat }: { seat: Seat }): ReactNode {
  return (
    <Doodle viewBox="0 0 12 12" width="1em" height="1em" data-seat={seat}>
      <path d={shapes[seat]} fill="var(--marker)" stroke="var(--marker)" />
    </Doodle>
  );
}
