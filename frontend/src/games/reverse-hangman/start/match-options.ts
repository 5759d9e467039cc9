import type { SettingsOf } from '@reverse-hangman/shared/games/registry';
import type { Level } from '@reverse-hangman/shared/games/levels';
import { roundRange } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { remembered } from '../../../platform/storage/remembered';

interface MatchOptions extends Pick<SettingsOf<'reverse-hangman'>, 'rounds' | 'tiebreaker'> {
  level: Level;
  /** The player's seat against the computer. Seat 1 guesses first. */
  seat: 0 | 1;
}

export const usualTiebreaker = 'rock-paper-scissors';

export const useMatchOptions = remembered<MatchOptions>('match-options', {
  level: 'medium',
  seat: 1,
  rounds: roundRange.default,
  tiebreaker: usualTiebreaker,
});
