import type { SettingsOf } from '@reverse-hangman/shared/games/registry';
import { defaultMinLength, type ghostLevels } from '@reverse-hangman/shared/games/ghost/terms';
import type { GhostRounds } from '../../../ghost/terms';
import { storedValue } from '../../../storage/stored-value';
import { useStored } from '../../../storage/use-stored';

interface GhostOptions extends Pick<SettingsOf<'ghost'>, 'minLength' | 'starter'> {
  level: (typeof ghostLevels)[number];
  /** Until it is chosen, the server's default holds, which is longer online. */
  rounds?: GhostRounds;
}

const defaults: GhostOptions = { level: 'medium', minLength: defaultMinLength, starter: 'player' };

const stored = storedValue<Partial<GhostOptions>>('localStorage', 'ghost-options');

/** The options last chosen in this browser, and a way to change some. */
export function useGhostOptions(): [GhostOptions, (change: Partial<GhostOptions>) => void] {
  const chosen = useStored(stored);
  return [{ ...defaults, ...chosen }, (change) => stored.set({ ...chosen, ...change })];
}
