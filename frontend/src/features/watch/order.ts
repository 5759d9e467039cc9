import type { TournamentOutline } from '@reverse-hangman/shared/contracts/tournament';
import type { PublicGame } from '@reverse-hangman/shared/contracts/watch';

const statuses = ['playing', 'waiting', 'over'];

/** Those that are being played, then those that begin soonest, then those that have ended. */
export const tournamentsInOrder = (tournaments: TournamentOutline[]): TournamentOutline[] =>
  [...tournaments].sort(
    (one, other) =>
      statuses.indexOf(one.status) - statuses.indexOf(other.status) ||
      (one.status === 'waiting' ? one.startsAt.localeCompare(other.startsAt) : 0),
  );

/** The live ones first. */
export const gamesInOrder = (games: PublicGame[]): PublicGame[] => [
  ...games.filter(({ days }) => !days),
  ...games.filter(({ days }) => days),
];
