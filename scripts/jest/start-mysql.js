import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../free-port.js';

const password = 'p@ss/word';

/** This server's data is thrown away, so it need not wait for the disk or keep a second log. */
const throwaway = [
  '--skip-log-bin',
  '--innodb-doublewrite=OFF',
  '--innodb-flush-log-at-trx-commit=0',
  '--innodb-flush-method=nosync',
];

/** @type {{ stop?: () => Promise<void> }} */
export const server = {};

/**
 * Starts a new MySQL on loopback. Tests find it in `TEST_MYSQL_URL`.
 * @returns {Promise<void>}
 */
export default async function startMysql() {
  const mysqld = process.env.MYSQLD_PATH ?? 'mysqld';
  const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-mysql-'));
  const port = await freePort();
  const options = ['--no-defaults', `--datadir=${join(folder, 'data')}`, ...throwaway];
  if (process.getuid?.() === 0) options.push('--user=root');

  writeFileSync(
    join(folder, 'init.sql'),
    `CREATE USER tester IDENTIFIED BY '${password}';\nGRANT ALL ON *.* TO tester WITH GRANT OPTION;\n`,
  );
  execFileSync(mysqld, [...options, '--initialize-insecure'], { stdio: 'pipe' });
  const child = spawn(mysqld, [
    ...options,
    `--port=${port}`,
    `--socket=${join(folder, 'socket')}`,
    `--init-file=${join(folder, 'init.sql')}`,
    '--bind-address=127.0.0.1',
    '--mysqlx=OFF',
  ]);
  server.stop = async () => {
    child.kill('SIGKILL');
    await once(child, 'close');
    rmSync(folder, { recursive: true });
  };

  let log = '';
  await new Promise((resolve, reject) => {
    child.once('close', () => reject(new Error(`mysqld stopped:\n${log}`)));
    child.stderr.on('data', (text) => {
      log += String(text);
      if (log.includes('ready for connections')) resolve(undefined);
    });
  });
  process.env.TEST_MYSQL_URL = `mysql://tester:${encodeURIComponent(password)}@127.0.0.1:${port}`;
}
