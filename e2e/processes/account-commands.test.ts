import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { command, fails, signIn, succeeds } from '../testing/backups';
import { visitor } from '../testing/players';
import { scratchFolder, startServer } from '../testing/processes';
import { account, watch } from '../testing/sockets';

const env = { DATA_DIR: scratchFolder() };
const { url } = await startServer(env);
const accounts = (...args) => command(env, 'accounts', ...args);

test('a ban closes sockets and refuses sign-in, until it is lifted', async () => {
  const [ada] = await Promise.all([account(url, 'Ada'), account(url, 'Adam')]);
  const line = await watch(ada);
  expect(await accounts('ban', 'ada')).toEqual(succeeds(/^Ada is banned/));
  await line.closed;
  await ada.post('/games', {}).expect(401);
  await signIn(url, 'Ada').expect(403);
  expect(await accounts('list', 'AD', '--banned')).toEqual(
    succeeds(new RegExp(`^Ada\t\\S+\t${ada.id}\tbanned\n$`)),
  );

  expect(await accounts('unban', 'Ada')).toEqual(succeeds(/may sign in/));
  await signIn(url, 'Ada').expect(201);
});

test('a reset prints a password that works, and ends the sessions', async () => {
  const line = await watch(await account(url, 'Ben'));
  const { stdout } = await accounts('reset-password', 'Ben');
  await line.closed;
  await signIn(url, 'Ben').expect(401);
  await signIn(url, 'Ben', stdout.trim().split('\n').at(-1)).expect(201);
});

test('a rename ends the tokens that carry the old name', async () => {
  const line = await watch(await account(url, 'Cy'));
  expect(await accounts('rename', 'Cy', 'Cyrus')).toEqual(succeeds(/^Cy is now Cyrus/));
  await line.closed;
  expect(await accounts('show', 'cyrus')).toEqual(
    succeeds(/^name\tCyrus\n.*\nbanned\tno\ngames\t0\n$/s),
  );
});

test('an account that is marked as a bot is one in the game that it is playing', async () => {
  const sly = await account(url, 'Sly');
  const { id } = await sly.start({});
  expect(await accounts('bot', 'sly')).toEqual(succeeds(/^Sly is a bot for good/));
  await eventually(async () =>
    expect((await visitor(url).get(`/games/${id}`)).body.seats[0].players[0].bot).toBe(true),
  );
  expect(await accounts('list', 'Sly')).toEqual(succeeds(/\tbot\n$/));
});

test('an unknown name is one sentence, which cannot steer the terminal', async () => {
  expect(await accounts('ban', '\x1b[2JEve')).toEqual(
    fails(/^There is no account named "\[2JEve"\.\n$/),
  );
});
