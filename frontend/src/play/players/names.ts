import type { Player } from '@reverse-hangman/shared/contracts/player';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { TFunction } from 'i18next';

/** What history calls the owner of a deleted account. */
const anonymous = 'Anonymous';

/** A player's name as the site shows it. */
export const nameOf = (t: TFunction, { name, guest }: Player): string =>
  guest && name === anonymous ? t('profile.anonymous') : name;

/** Whether the server turned a name down for what it says. */
export const isNameRefused = (error: unknown): boolean =>
  error instanceof ProblemError &&
  error.code === 'invalid-request' &&
  error.message.startsWith('name:');
