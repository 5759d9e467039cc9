import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { statfsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { admin } from '../testing/admins';
import { command, fails, signIn, succeeds } from '../testing/backups';
import { word } from '../testing/players';
import { run, scratchFolder, startServer, testSettings } from '../testing/processes';
import { account } from '../testing/sockets';

const often = { BACKUP_SCHEDULE: '* * * * * *' };
const earlier = 'scheduled-20200101T033000Z.backup';
const megabyte = 2 ** 20;

const namesIn = (folder) => (existsSync(folder) ? readdirSync(folder).sort() : []);
const draftsIn = (folder) => namesIn(folder).filter((name) => name.endsWith('.part'));
const made = (server) => server.stderr.split('The scheduled backup is made').length - 1;
const runsOf = async (head) => (await head.get('/admin/overview/backups').expect(200)).body;

/** A file among the host's lists that makes a backup this much larger. */
function addBallast(dataDir, megabytes) {
  mkdirSync(join(dataDir, 'dictionaries'), { recursive: true });
  writeFileSync(join(dataDir, 'dictionaries/ballast.txt'), randomBytes(megabytes * megabyte));
}

/** Runs `serve` after a line of shell. */
async function serveAfter(line, env, [program, ...args] = ['bash']) {
  const script = `${line} && echo "pid $$" && exec "$@"`;
  const server = run(
    program,
    [...args, '--norc', '-c', script, '-', process.execPath, 'dist/cli.js', 'serve'],
    { ...testSettings, ...often, ...env },
  );
  const [, pid, url] = await server.prints(/pid (\d+)[^]*ready at (http\S+)\/\n/);
  return Object.assign(server, { pid, url });
}

test.each([
  ['BACKUP_SCHEDULE', 'nightly'],
  ['BACKUP_SCHEDULE', '0 0 30 2 *'],
  ['BACKUP_SCHEDULE', '2099-01-01T03:30:00'],
  ['BACKUP_KEEP', '0'],
  ['BACKUP_DIR', 'package.json'],
])('%s=%s stops the start with one sentence', async (name, value) => {
  expect(await command({ ...often, [name]: value }, 'serve')).toEqual(
    fails(new RegExp(`^${name} .*\\.\n$`)),
  );
});

test('the last few are kept, private and fit to restore, and no other file is touched', async () => {
  const env = { DATA_DIR: scratchFolder() };
  const first = await startServer(env);
  await account(first.url, 'Ada');
  await first.kill();
  const folder = join(env.DATA_DIR, 'backups');
  const others = ['mine.backup', 'mine.backup.0123abcd.part', `${earlier}.copy`];
  mkdirSync(folder);
  for (const name of [...others, earlier, `${earlier}.0123abcd.part`])
    writeFileSync(join(folder, name), '');

  const server = await startServer({ ...env, ...often, BACKUP_KEEP: '2' });
  await eventually(() => expect(made(server)).toBeGreaterThan(2));
  expect(await server.kill()).toBe(0);

  const own = namesIn(folder).filter((name) => !others.includes(name));
  expect(namesIn(folder)).toEqual(expect.arrayContaining(others));
  expect(own).toEqual(Array(2).fill(expect.stringMatching(/^scheduled-(?!2020)\w+\.backup$/)));
  expect(statSync(join(folder, own[1])).mode & 0o777).toBe(0o600);
  const other = { DATA_DIR: scratchFolder() };
  expect(await command(other, 'restore', join(folder, own[1]))).toEqual(succeeds(/^Restored/));
  await signIn((await startServer(other)).url, 'Ada').expect(201);
});

test('a stop in the middle of a backup leaves no half file, and is no failure', async () => {
  const env = { DATA_DIR: scratchFolder(), ...often };
  const folder = join(env.DATA_DIR, 'backups');
  addBallast(env.DATA_DIR, 7);
  const server = await startServer(env);
  await eventually(() => expect(draftsIn(folder)).toHaveLength(1));

  expect(await server.kill()).toBe(0);
  expect(draftsIn(folder)).toEqual([]);
  expect(namesIn(folder)).toHaveLength(made(server));
  expect(server.stderr).not.toMatch(/backup failed|did not stop in time/);
});

test('under a limit on the size of files, the admin hears of it and nothing is lost', async () => {
  const env = { DATA_DIR: scratchFolder(), BACKUP_DIR: scratchFolder(), BACKUP_KEEP: '1' };
  addBallast(env.DATA_DIR, 6);
  writeFileSync(join(env.BACKUP_DIR, earlier), 'whole');
  const server = await serveAfter('ulimit -f 5000', env);
  const head = await admin(server.url, env);

  await eventually(async () =>
    expect(await runsOf(head)).toMatchObject({
      lastGood: null,
      lastFailed: { reason: 'disk-full' },
    }),
  );
  expect(server.stderr).toMatch(/backup failed, and the earlier ones are kept.*too full \(EFBIG\)/);
  await head.play(await head.start(), word('clock'));
  await server.kill();
  expect(namesIn(env.BACKUP_DIR)).toEqual([earlier]);
});

// A small disk that only the server sees. Not every system lets a user mount one.
const ownMounts = ['unshare', '--user', '--map-root-user', '--mount'];
const canMount = spawnSync(ownMounts[0], [...ownMounts.slice(1), 'true']).status === 0;

(canMount ? test : test.skip)('a disk that fills up keeps room for the site', async () => {
  const [DATA_DIR, SEED] = [scratchFolder(), scratchFolder()];
  const seed = await startServer({ DATA_DIR: SEED });
  const player = await admin(seed.url, { DATA_DIR: SEED });
  await seed.kill();
  const server = await serveAfter(
    'mount -t tmpfs -o size=60m none "$DATA_DIR" && cp -a "$SEED/." "$DATA_DIR"',
    { DATA_DIR, SEED, BACKUP_KEEP: '1' },
    [...ownMounts, 'bash'],
  );
  const disk = `/proc/${server.pid}/root${DATA_DIR}`;
  const folder = join(disk, 'backups');
  const wholeFiles = () =>
    namesIn(folder)
      .filter((name) => name.endsWith('.backup'))
      .map((name) => readFileSync(join(folder, name)).length);
  const freeBytes = () => statfsSync(disk).bavail * statfsSync(disk).bsize;
  const failures = () => server.stderr.split(/too full \(a backup leaves the last 6 MB/).length - 1;
  player.url = server.url;
  await eventually(() => expect(made(server)).toBeGreaterThan(0));

  // Beside the ballast 7 MB stay free. A backup would fit, but take what the site needs.
  writeFileSync(join(disk, 'filler'), Buffer.alloc(freeBytes() - 11 * megabyte));
  addBallast(disk, 4);
  await eventually(() => expect(failures()).toBeGreaterThan(0));
  const [kept, count] = [wholeFiles(), made(server)];
  const game = await player.play(await player.start(), word('clock'));

  expect(() => writeFileSync(join(disk, 'rest'), Buffer.alloc(60 * megabyte))).toThrow('ENOSPC');
  const fullAt = Date.now();
  await eventually(async () => {
    const { at, reason } = (await runsOf(player)).lastFailed;
    expect([Date.parse(at) > fullAt, reason]).toEqual([true, 'disk-full']);
  });
  expect([wholeFiles(), kept.length, made(server)]).toEqual([kept, 1, count]);

  for (const name of ['filler', 'rest']) rmSync(join(disk, name));
  await eventually(() => expect(made(server)).toBeGreaterThan(count));
  await player.finish(await player.game(game.id));
  await server.kill();
});
