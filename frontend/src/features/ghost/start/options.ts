import { defaultMinLength, type ghostLevels } from '@reverse-hangman/shared/games/ghost/terms';
import type { SettingsOf } from '@reverse-hangman/shared/games/registry';
import type { GhostRounds } from '../../../ghost/terms';
import { remembered } from '../../../storage/remembered';

interface GhostOptions extends Pick<SettingsOf<'ghost'>, 'minLength' | 'starter'> {
  level: (typeof ghostLevels)[number];
  /** Until it is chosen, the server's default holds, which is longer online. */
  rounds?: GhostRounds;
}

export const useGhostOptions = remembered<GhostOptions>('ghost-options', {
  level: 'medium',
  minLength: defaultMinLength,
  starter: 'player',
});
