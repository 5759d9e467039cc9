import { accountCalls } from '../../accounts/testing/calls';
import { administerAccounts } from '../../maintenance';
import { migrations } from '../../testing/database';

/** Runs an account command beside a history that `startHistory` has started. */
export const command = (history, work) => administerAccounts(history.settings, work, migrations);

/** Signs up an account and promotes it. Gives its session. */
export async function newAdmin(history, name = 'Head') {
  const { body: session } = await accountCalls(() => history).signUp(name);
  await command(history, (accounts) => accounts.promote(name));
  return session;
}
