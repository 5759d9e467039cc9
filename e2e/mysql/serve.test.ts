import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { startRedis } from '@reverse-hangman/shared/node/testing/redis-server';
import { createConnection } from 'mysql2/promise';
import { command, fails, succeeds } from '../testing/backups';
import { guest } from '../testing/players';
import { runEntry, scratchFolder, startServer } from '../testing/processes';

const mysql = process.env.TEST_MYSQL_URL;
const admin = await createConnection({
  uri: mysql,
  allowPublicKeyRetrieval: true,
  multipleStatements: true,
});
afterAll(() => admin.end());

/** MySQL forgets who has signed in, just as it does when it restarts. */
const forgetSignIns = () => admin.query('FLUSH PRIVILEGES');

test('a match is kept in a MySQL that has only just started, and waits out an outage', async () => {
  await admin.query(
    "CREATE DATABASE served; CREATE USER host IDENTIFIED BY 'a:b'; GRANT ALL ON served.* TO host",
  );
  await forgetSignIns();
  const server = await startServer({
    DATABASE_URL: `mysql://host:a%3Ab@${new URL(mysql).host}/served`,
  });
  const ada = await guest(server.url);
  const listed = async () => (await ada.get('/history').expect(200)).body.items;
  await ada.finish(await ada.start());
  await eventually(async () => expect(await listed()).toHaveLength(1));

  await admin.query('ALTER USER host ACCOUNT LOCK');
  const [connections] = await admin.query(
    "SELECT id FROM performance_schema.processlist WHERE user = 'host'",
  );
  for (const { id } of connections) await admin.query('KILL ?', [id]);
  await ada.finish(await ada.start());
  const [stats, readiness] = await Promise.all([
    ada.get('/stats/words'),
    fetch(`${server.url}/readyz`),
  ]);
  expect([stats.body.code, readiness.status]).toEqual(['service-unavailable', 200]);
  expect(await readiness.json()).toMatchObject({
    status: 'degraded',
    checks: { database: { status: 'degraded' }, store: { status: 'ok' } },
  });

  await admin.query('ALTER USER host ACCOUNT UNLOCK');
  await forgetSignIns();
  await eventually(async () => expect(await listed()).toHaveLength(2));
  expect(server.stderr).not.toContain('planet');
});

test('a database that is emptied, or no longer named, is missed', async () => {
  await admin.query('CREATE DATABASE emptied');
  const DATA_DIR = scratchFolder();
  const env = { DATA_DIR, DATABASE_URL: `${mysql}/emptied` };
  await (await startServer(env)).kill();
  expect(await command({ DATA_DIR }, 'serve')).toEqual(
    fails(/^The history in .* set DATABASE_URL/),
  );

  await admin.query('DROP DATABASE emptied; CREATE DATABASE emptied');
  for (const args of [['serve'], ['accounts', 'list']])
    expect(await command(env, ...args)).toEqual(fails(/^The history in MySQL at \S+ is gone/));
  expect(await command(env, 'adopt')).toEqual(succeeds(/MySQL at \S+ \(empty\)/));
  await startServer(env);
});

test('a machine that has run on MySQL and Redis does not start as a new site without them', async () => {
  await admin.query('CREATE DATABASE fleet');
  const redis = await startRedis();
  const DATA_DIR = scratchFolder();
  await startServer({ DATA_DIR, DATABASE_URL: `${mysql}/fleet`, REDIS_URL: redis.url })
    .then((server) => server.kill())
    .finally(redis.remove);
  expect(await command({ DATA_DIR }, 'serve')).toEqual(
    fails(/^The history in .* set DATABASE_URL/),
  );
});

test.each([
  [`${mysql}/missing`, /^MySQL at \S+ has no database "missing".*\.\n$/],
  [
    `mysql://tester:wrong@${new URL(mysql).host}/mysql`,
    /^MySQL at \S+ refused the user name or the password.*\.\n$/,
  ],
])('a DATABASE_URL that MySQL refuses is one sentence (%#)', async (DATABASE_URL, sentence) => {
  const attempt = runEntry(['dist/cli.js', 'serve'], { DATABASE_URL });
  expect([await attempt.closed, attempt.stderr]).toEqual([1, expect.stringMatching(sentence)]);
});
