import { accountCalls } from '../accounts/testing/calls';
import { startHistory } from '../testing/history';

const history = await startHistory();
afterAll(() => history.close());

const { send, signUp } = accountCalls(() => history);
const path = '/accounts/me/settings';
const read = async (token) => (await send('get', path, token).expect(200)).body;

test('changes from several devices are merged key by key, and are in the download', async () => {
  const [ada, ben] = [(await signUp('Ada')).body.token, (await signUp('Ben')).body.token];
  const dictionary = { id: 'tiere', language: 'de', name: 'Tiere 🦉' };
  const changes = [{ theme: 'dark' }, { sound: false }, { language: 'de' }, { dictionary }];
  await Promise.all(changes.map((change) => send('patch', path, ada, change).expect(200)));

  const all = { theme: null, sound: false, language: 'de', dictionary };
  await send('patch', path, ada, { theme: null }).expect(200, all);
  expect([await read(ada), await read(ben)]).toEqual([all, {}]);
  expect((await send('get', '/accounts/me/data', ada)).body.settings).toEqual(all);
});

test('an opening is kept for each language, if it has only letters of that alphabet', async () => {
  const { token } = (await signUp('Dee')).body;
  const openings = { en: 'zqx', de: 'ßqü', tr: 'ıi', he: 'צז' };
  await send('patch', path, token, { openings }).expect(200);
  for (const bad of [{ en: 'zß' }, { en: 'zqz' }, { en: 'Z' }, { en: 'z q' }, { xx: 'z' }, ['z']])
    await send('patch', path, token, { openings: bad }).expect(400);
  expect(await read(token)).toEqual({ openings });
});

test('a change with an unknown key or value is refused whole', async () => {
  const { token } = (await signUp('Cy')).body;
  for (const bad of [{ them: 'dark' }, { theme: 'red' }, { language: '<b>' }, { dictionary: {} }])
    await send('patch', path, token, { sound: true, ...bad }).expect(400);
  expect(await read(token)).toEqual({});
});
