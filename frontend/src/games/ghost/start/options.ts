import { defaultMinLength, type ghostLevels } from '@reverse-hangman/shared/games/ghost/terms';
import type { SettingsOf } from '@reverse-hangman/shared/games/registry';
import type { GhostRounds } from '../board/terms';
import { remembered } from '../../../platform/storage/remembered';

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
