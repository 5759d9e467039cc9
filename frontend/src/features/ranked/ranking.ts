import { rankedKinds } from '@reverse-hangman/shared/games/ranked';

/** A page about one kind of ranked game. The main game needs no naming. */
export const pathFor = (page: '/ranked' | '/leaderboard', kind: string): string =>
  kind === rankedKinds[0] ? page : `${page}?kind=${kind}`;

/** The address at which a player waits for an opponent, so that a reload waits on. */
export const waitingPath = (kind: string): string => `/ranked?kind=${kind}&waiting`;
