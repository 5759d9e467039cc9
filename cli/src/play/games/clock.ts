import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Client } from '../client';
import type { Live } from '../server/live';

const hurrySeconds = 10;

export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** The time that is left or, for a board that has no limit, the time taken so far. */
export function clock({ paint }: Client, { deadline, status, view }: Game, live?: Live): string {
  if (!live || status === 'over') return '';
  const secondsTo = (time: string): number => Math.ceil((Date.parse(time) - live.now()) / 1000);
  if (!deadline)
    return typeof view.beganAt === 'string'
      ? minutesAndSeconds(Math.max(-secondsTo(view.beganAt), 0))
      : '';
  const seconds = Math.max(secondsTo(deadline), 0);
  const time = minutesAndSeconds(seconds);
  return seconds > hurrySeconds ? paint('strong', time) : paint('bad', `${time} !`);
}
