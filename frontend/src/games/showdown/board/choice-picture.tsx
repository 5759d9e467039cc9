import type { Hand } from '@reverse-hangman/shared/games/rock-paper-scissors/terms';
import type { ReactNode } from 'react';
import { Doodle } from '../../../ui/doodle';

/** A hand to throw, or a number of fingers to show. */
export type Choice = Hand | 1 | 2;

const strokes: Record<Choice, string> = {
  rock: 'M7 35Q5 27 11 20l8-9q8-2 15 2 7 8 8 19l-6 7q-13 3-24 0ZM19 11l3 10-8 7M22 21l11 3M30 33l3-2',
  paper:
    'M11 6q10-1 19-1l9 9q0 15-1 29-14 1-28 0 2-19 1-37ZM30 5v10l9-1M17 22l15-1M17 29h15M17 36l9-1',
  scissors:
    'M13 4q7 15 17 29M35 4Q28 19 18 33M18 33c-8-5-14 8-6 10 5 1 8-5 6-10M30 33c8-5 14 8 6 10-5 1-8-5-6-10',
  1: 'M16 27 15 7c0-5 7-5 7 0l1 17c1-4 6-3 6 1 2-3 6-2 6 2 2-2 5-1 4 3 0 9-4 14-13 14S11 38 10 31q1-6 8-3l7 4',
  2: 'M16 27 10 9c-1-5 5-6 7-2l5 15 4-16c2-4 8-3 7 2l-3 17c2-2 5-1 5 2 2-2 5-1 4 3 0 9-4 14-13 14S11 38 10 31q1-6 8-3l7 4',
};

export function ChoicePicture({ choice }: { choice: Choice }): ReactNode {
  return (
    <Doodle viewBox="0 0 48 48">
      <path d={strokes[choice]} />
    </Doodle>
  );
}
