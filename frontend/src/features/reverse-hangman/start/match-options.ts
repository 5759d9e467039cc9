import type { NewGameInput } from '@reverse-hangman/shared/contracts/game';
import type { SettingsOf } from '@reverse-hangman/shared/games/registry';
import type { Level } from '@reverse-hangman/shared/games/levels';
import { roundRange } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { storedValue } from '../../../storage/stored-value';
import { useStored } from '../../../storage/use-stored';

interface MatchOptions extends Pick<SettingsOf<'reverse-hangman'>, 'rounds' | 'tiebreaker'> {
  level: Level;
}

const defaults: MatchOptions = {
  level: 'medium',
  rounds: roundRange.default,
  tiebreaker: 'rock-paper-scissors',
};

const stored = storedValue<Partial<MatchOptions>>('localStorage', 'match-options');

/** The options last chosen in this browser, and a way to change some. */
export function useMatchOptions(): [MatchOptions, (change: Partial<MatchOptions>) => void] {
  const chosen = useStored(stored);
  return [{ ...defaults, ...chosen }, (change) => stored.set({ ...chosen, ...change })];
}

export const newMatch = (
  opponent: NewGameInput['opponent'],
  { level, rounds, tiebreaker }: MatchOptions,
  dictionary: string,
): NewGameInput => ({
  kind: 'reverse-hangman',
  opponent,
  level,
  settings: {
    rounds,
    // Two cannot race on one device.
    tiebreaker: opponent === 'local' && tiebreaker === 'hashi' ? defaults.tiebreaker : tiebreaker,
    dictionary,
  },
});
