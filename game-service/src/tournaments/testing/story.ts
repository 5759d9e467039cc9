import { advance } from '../arena';

let games = 0;

export const joined = (keys, at = 0) => [...keys].map((key) => ({ type: 'joined', key, at }));

export const paired = (keys, at = 0) => ({
  type: 'paired',
  gameId: `game ${++games}`,
  keys: [...keys],
  at,
});

/** The entries of a whole game, which the first seat wins unless it is said otherwise. */
export function played(keys, outcomes = ['win', 'loss'], at = 0) {
  const pairing = paired(keys, at);
  return [pairing, { ...pairing, type: 'ended', outcomes, absent: [] }];
}

export const arenaAfter = (...entries) => advance(new Map(), entries.flat()).arena;
