import { accountCalls, password } from '../accounts/testing/calls';
import { administerAccounts } from '../service';
import { migrations } from '../testing/database';
import { startHistory } from '../testing/history';

const history = await startHistory();
afterAll(() => history.close());
const asHost = (work) => administerAccounts(history.settings, work, migrations);
const { send, signUp, signIn, works } = accountCalls(() => history);

const makeCodes = (token, typed = password) =>
  send('post', '/accounts/me/recovery-codes', token, { password: typed });
const recover = (name, code, chosen = 'a new password') =>
  send('post', '/sessions/recovery', null, { name, code, password: chosen });
const reasonOf = async (answer) => (await answer).body.reason;

async function withCodes(name) {
  const { body, headers } = await signUp(name);
  const cookie = headers['set-cookie'][0].split(';')[0];
  return { token: body.token, cookie, codes: (await makeCodes(body.token)).body.codes };
}

test('a code, typed loosely, sets a password once and ends every token', async () => {
  const { token, codes } = await withCodes('Ada');
  const { body: personal } = await send('post', '/tokens', token, { name: 'Any', scope: 'read' });
  const typed = ` ${codes[0].toUpperCase().replace('-', ' ').replace('-', '–').replace('-', '')} `;
  const { body } = await recover('ada', typed).expect(201);

  expect([await works(token), await works(personal.token)]).toEqual([false, false]);
  await signIn('Ada').expect(401);
  await signIn('Ada', 'a new password').expect(201);
  expect(await reasonOf(recover('Ada', codes[0], 'another password'))).toBe('code-used');
  // As after a lost answer. It ends nothing.
  await recover('Ada', codes[0]).expect(201);
  expect((await send('get', '/accounts/me', body.token)).body.waysIn.recoveryCodes.left).toBe(7);
});

test('of many who use a code at once, one sets the password', async () => {
  const { codes } = await withCodes('Ben');
  const chosen = ['password one', 'password two', 'password three'];
  const answers = await Promise.all(chosen.map((one) => recover('Ben', codes[0], one)));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 403, 403]);
  await signIn('Ben', chosen[answers.findIndex(({ ok }) => ok)]).expect(201);
});

test('making them takes the password, and only hashes are kept', async () => {
  const { token } = (await signUp('Cy')).body;
  const isNudged = async () => (await send('get', '/accounts/me', token)).body.suggestRecoveryCodes;
  await makeCodes(token, 'not the one').expect(403);
  expect(await isNudged()).toBe(true);
  const [code] = (await makeCodes(token)).body.codes;
  expect(await isNudged()).toBe(false);
  const kept = JSON.stringify(await asHost((accounts) => accounts.show('Cy'))) + history.log.join();
  expect(kept).toContain('standing');
  expect(kept.replaceAll('-', '')).not.toContain(code.replaceAll('-', ''));
});

test('a code that does not work says why', async () => {
  const { token, codes } = await withCodes('Dee');
  const [newer] = (await makeCodes(token)).body.codes;
  await withCodes('Other');
  expect(await reasonOf(recover('Dee', codes[0]))).toBe('code-replaced');
  for (const name of ['Other', 'Nobody'])
    expect(await reasonOf(recover(name, newer))).toBe('code-wrong');
  await asHost((accounts) => accounts.ban('Dee'));
  expect(await reasonOf(recover('Dee', newer))).toBe('banned');
  await asHost((accounts) => accounts.unban('Dee'));
  await asHost((accounts) => accounts.resetPassword('Dee'));
  expect(await reasonOf(recover('Dee', newer))).toBe('code-voided');
});

test("guessing is limited, but not in the owner's browser or for the password", async () => {
  const { codes, cookie } = await withCodes('Eve');
  for (let nth = 0; nth < 10; nth++) await recover('Eve', `guess ${nth}`).expect(403);
  await recover('Eve', codes[0]).expect(429);
  await signIn('Eve').expect(201);
  await recover('Eve', codes[0]).set('Cookie', cookie).expect(201);
});
