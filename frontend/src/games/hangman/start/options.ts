import { livesRange } from '@reverse-hangman/shared/games/hangman/terms';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { SettingsOf } from '@reverse-hangman/shared/games/registry';
import { remembered } from '../../../platform/storage/remembered';

type Settings = SettingsOf<'hangman'>;

export const useHangmanOptions = remembered<Pick<Settings, 'lives' | 'powerUps' | 'category'>>(
  'hangman-options',
  { lives: livesRange.default, powerUps: true, category: null },
);

export const useVillainOptions = remembered<
  Pick<Settings, 'lives' | 'mistakeRate'> & { level: Level }
>('villain-options', { level: 'medium', lives: livesRange.default, mistakeRate: null });
