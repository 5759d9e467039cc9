import { hashPassword } from '@reverse-hangman/shared/node/passwords';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { openDatabase } from '../database/open';
import { accountCalls, password } from './testing/calls';
import { migrations } from '../testing/database';
import { record, startHistory } from '../testing/history';

let history;
const { signUp, signIn, namesIn } = accountCalls(() => history);
beforeEach(async () => (history = await startHistory()));
afterEach(() => history.close());

test('no account gets a name that is blank, official, or made to look like another', async () => {
  await signUp('Alice').expect(201);
  await signUp('Pax').expect(201);
  const names = [
    '\u3164\u3164',
    'Alice\u3164',
    'Alice\ufe0f',
    'AIice',
    '\u0410lice',
    '\u0420\u0430\u0445',
    'Adm1n',
  ];
  const statuses = await Promise.all(names.map(async (name) => (await signUp(name)).status));
  expect(statuses).toEqual([400, 400, 400, 409, 400, 409, 409]);
});

test('accounts of format 1 keep their names, hold their looks, and get into their old games', async () => {
  await history.store(record({ id: 'old', players: ['account-0'] }));
  await history.close();
  const database = await openDatabase(history.settings, migrations);
  const names = ['Alice', 'AIice', '\u1160\u1160'];
  const passwordHash = await hashPassword(password);
  await database.account.createMany({
    data: names.map((name, nth) => ({
      id: `account-${nth}`,
      name,
      nameKey: name.toLowerCase(),
      passwordHash,
      generation: 1,
      createdAt: new Date(),
    })),
  });
  for (const statement of [
    'DROP TABLE NameLook',
    'DROP TABLE Succession',
    "DELETE FROM _prisma_migrations WHERE migration_name LIKE '%successions'",
  ])
    await database.$executeRawUnsafe(statement);
  await database.$disconnect();
  history = await startHistory(history.settings);

  for (const name of names) expect((await signIn(name)).body.player.name).toBe(name);
  await signUp('A1ice').expect(409);
  await eventually(async () => expect(await namesIn('old')).toEqual(['Alice']));
});
