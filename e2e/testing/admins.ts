import { command } from './backups';
import { account } from './sockets';

/** Signs up on the server at `url`, and promotes the account. `env` says where its data is. */
export async function admin(url, env, name = 'Head') {
  const person = await account(url, name);
  await command(env, 'accounts', 'promote', name);
  return person;
}
