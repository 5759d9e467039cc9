import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Account } from '../database/database';

/** What to `select` of an account for `playerOf`. */
export const playerColumns = { id: true, name: true, bot: true } as const;

export const botMarkOf = ({ bot }: Pick<Account, 'bot'>): Pick<Player, 'bot'> =>
  bot ? { bot } : {};

export const playerOf = (account: Pick<Account, keyof typeof playerColumns>): Player => ({
  id: account.id,
  name: account.name,
  guest: false,
  ...botMarkOf(account),
});
