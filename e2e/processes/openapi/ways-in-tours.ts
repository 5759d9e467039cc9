// Every answer of the routes of recovery codes and of the OpenID provider.
import { browserOn } from '../../../history-service/src/oidc/testing/provider';

const confirmation = { password: 'long enough' };

export async function recovery(visit) {
  const ada = await visit.account('Forgetful');
  await ada.post('/accounts/me/recovery-codes', { password: 'not the one' });
  const { codes } = (await ada.post('/accounts/me/recovery-codes', confirmation)).body;
  for (const password of ['a new password', 'another password'])
    await ada.post('/sessions/recovery', { name: 'Forgetful', code: codes[0], password });
}

export async function provider(visit) {
  const [owner, guest] = [await visit.account('Linker'), await visit.guest()];
  const newcomer = browserOn(guest.send);
  await newcomer.finish();
  await newcomer.visit('newcomer');
  await newcomer.send('get', '/sessions/oidc');
  for (const name of [undefined, 'Linker', 'Newcomer']) await newcomer.finish({ name });

  const browser = browserOn(owner.send);
  await browser.visit('linker');
  for (const method of ['put', 'delete']) {
    for (const body of [{ password: 'not the one' }, confirmation])
      await browser.send(method, '/accounts/me/oidc', body);
  }
}
