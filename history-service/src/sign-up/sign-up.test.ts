import { openAccess } from '@reverse-hangman/shared/access';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';
import { accountCalls, password } from '../accounts/testing/calls';
import { command } from '../admin/testing/admins';
import { openDatabase } from '../database/open';
import { createArchive } from '../games/archive';
import { inviteToSignUp } from '../maintenance';
import { migrations } from '../testing/database';
import { startHistory } from '../testing/history';
import { forgetOldInvitations } from './invitations';

let aheadMs = 0;
const now = () => Date.now() + aheadMs;
const site = { ...openAccess, signUp: 'invite' };
const history = await startHistory(undefined, { site, now });
const database = await openDatabase(history.settings, migrations);
afterAll(() => Promise.all([history.close(), database.$disconnect()]));
afterEach(() => {
  aheadMs = 0;
  site.signUp = 'invite';
});

const { send, guestToken } = accountCalls(() => history);
const signUp = (name, invitation, { token, ...more } = {}) =>
  send('post', '/accounts', token, { name, password, invitation, ...more });
const byCommand = () =>
  inviteToSignUp(history.settings, { note: '', uses: 1, days: 1 }, migrations);

const head = (await signUp('Head', (await byCommand()).code).expect(201)).body.token;
await command(history, (accounts) => accounts.promote('Head'));
const path = '/admin/sign-up-invitations';
const invite = async (terms = {}) => (await send('post', path, head, terms).expect(201)).body;
const listed = async ({ id }) =>
  (await send('get', `${path}?limit=100`, head)).body.items.find((one) => one.id === id);

test('an invitation makes as many accounts as it has uses, and a bot takes one too', async () => {
  const made = await invite({ note: ' <b>7b</b> ', uses: 2 });
  await send('post', '/accounts/admission', null, { invitation: made.code }).expect(204);
  await signUp('Ada', made.code).expect(201);
  await signUp('Robbie', made.code, { bot: true }).expect(201);
  expect((await signUp('Ben', made.code).expect(403)).body.reason).toBe('invitation-used');
  expect(await listed(made)).toMatchObject({ note: '<b>7b</b>', usesLeft: 0, status: 'used' });
});

test('an unknown, a withdrawn and an expired one each get their answer, and tell of no name', async () => {
  const [withdrawn, expired] = [await invite({ days: 30 }), await invite({ days: 1 })];
  for (let nth = 0; nth < 2; nth++)
    await send('delete', `${path}/${withdrawn.id}`, head).expect(204);
  aheadMs = dayMs;
  for (const [invitation, reason] of [
    ['', 'invitation-needed'],
    [expired.id, 'invitation-unknown'],
    [withdrawn.code, 'invitation-withdrawn'],
    [expired.code, 'invitation-expired'],
  ]) {
    expect(
      (await signUp('Head', invitation, { password: 'somebody else' }).expect(403)).body.reason,
    ).toBe(reason);
    expect((await send('post', '/accounts/admission', null, { invitation })).body.reason).toBe(
      reason,
    );
  }
});

test('a taken name, a lost answer and a double click use nothing up', async () => {
  const made = await invite({ uses: 3 });
  await signUp('Head', made.code, { password: 'somebody else' }).expect(409);
  const first = await signUp('Cleo', made.code).expect(201);
  expect((await signUp('Cleo', made.code).expect(201)).body.player).toEqual(first.body.player);

  const token = await guestToken('dora');
  await Promise.all([1, 2].map(() => signUp('Dora', made.code, { token }).expect(201)));
  expect(await listed(made)).toMatchObject({ usesLeft: 1 });

  await signUp('Emil', made.code).expect(201);
  await signUp('Emil', made.code).expect(201);
});

test('of those who race for the last use, one gets an account', async () => {
  // SQLite takes one server.
  const hasReplicas = Boolean(history.settings.DATABASE_URL);
  const other = hasReplicas ? await startHistory(history.settings, { site }) : history;
  const { code } = await invite();
  const answers = await Promise.all(
    ['Finn', 'Gina', 'Hugo', 'Ines'].map((name, nth) =>
      [history, other][nth % 2].http
        .post('/api/v1/accounts')
        .send({ name, password, invitation: code }),
    ),
  ).finally(() => hasReplicas && other.close());
  expect(answers.map(({ status, body }) => body.reason ?? status).sort()).toEqual([
    201,
    ...Array(3).fill('invitation-used'),
  ]);
});

test('two who race for one name cost one use', async () => {
  const made = await invite({ uses: 2 });
  const answers = await Promise.all(
    ['one password', 'another password'].map((own) => signUp('Jana', made.code, { password: own })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect(await listed(made)).toMatchObject({ usesLeft: 1 });
});

test("a closed site takes the command's invitations alone, and an open one spends none", async () => {
  const made = await invite();
  site.signUp = 'closed';
  expect((await signUp('Kurt', made.code).expect(403)).body.reason).toBe('sign-up-closed');
  await signUp('Kurt', (await byCommand()).code).expect(201);
  site.signUp = 'open';
  await signUp('Lena', made.code).expect(201);
  expect(await listed(made)).toMatchObject({ usesLeft: 1 });
});

test('a repeated request gives the same invitation, logged once, and its code is kept nowhere', async () => {
  const ask = () =>
    send('post', path, head, { note: 'Twice' }).set('Idempotency-Key', 'one').expect(201);
  const [{ body: made }, { body: again }] = await Promise.all([ask(), ask()]);
  expect(again).toEqual(made);
  await signUp('Mia', made.code).expect(201);

  const acts = await database.adminAct.findMany({ where: { subject: 'Twice' } });
  expect(acts).toMatchObject([{ act: 'invite' }]);
  const kept = [acts, await database.signUpInvitation.findMany(), await listed(made), history.log];
  expect(JSON.stringify(kept)).not.toContain(made.code);
});

test('it is forgotten, with its note, some time after it has expired', async () => {
  const [old, recent] = [await invite({ days: 1 }), await invite({ days: 3 })];
  aheadMs = (limits.signUpKeptDays + 2) * dayMs;
  await forgetOldInvitations(createArchive(database, now));
  expect([await listed(old), await listed(recent)]).toEqual([
    undefined,
    expect.objectContaining({ status: 'expired' }),
  ]);
});
