import { ghostLetters } from '@reverse-hangman/shared/games/ghost/terms';

export const ghostRounds = [1, 3, 5, 10, 'classic'] as const;

export type GhostRounds = number | 'classic';

export const roundsLabel = (rounds: GhostRounds): string =>
  rounds === 'classic' ? Array.from(ghostLetters).join('-') : String(rounds);
