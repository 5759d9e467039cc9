import type { SettingsOf } from '@reverse-hangman/shared/games/registry';
import { livesRange } from '@reverse-hangman/shared/games/hangman/terms';
import type { Level } from '@reverse-hangman/shared/games/levels';
import { storedValue } from '../../../storage/stored-value';
import { useStored } from '../../../storage/use-stored';

type Settings = SettingsOf<'hangman'>;

/** A hook for the options last chosen in this browser, and a way to change some. */
function remembered<Options extends object>(
  name: string,
  defaults: Options,
): () => [Options, (change: Partial<Options>) => void] {
  const stored = storedValue<Partial<Options>>('localStorage', name);
  return function useOptions() {
    const chosen = useStored(stored);
    return [{ ...defaults, ...chosen }, (change) => stored.set({ ...chosen, ...change })];
  };
}

export const useHangmanOptions = remembered<Pick<Settings, 'lives' | 'powerUps' | 'category'>>(
  'hangman-options',
  { lives: livesRange.default, powerUps: false, category: null },
);

export const useVillainOptions = remembered<
  Pick<Settings, 'lives' | 'mistakeRate'> & { level: Level }
>('villain-options', { level: 'medium', lives: livesRange.default, mistakeRate: null });
