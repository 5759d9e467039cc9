import type { WaysIn } from '@reverse-hangman/shared/contracts/ways-in';
import type { Account } from '../database/database';
import { linkOf, unlinked } from '../oidc/links';
import { codesLeft, withCodesVoided } from '../recovery/codes';
import { hasPassword } from './ownership';

export const waysInOf = (account: Account): WaysIn => ({
  password: hasPassword(account),
  provider: linkOf(account),
  recoveryCodes: codesLeft(account),
});

/** For a host's reset. Whoever had taken the account may have made its codes, or its link. */
export const withoutOtherWaysIn = (account: Account): Partial<Account> => ({
  ...unlinked,
  recovery: withCodesVoided(account),
});
