import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '../free-port.js';

const password = 'p@ss/word';

/** Data that is thrown away need not wait for the disk or keep a second log. */
const throwaway = [
  '--skip-log-bin',
  '--innodb-doublewrite=OFF',
  '--innodb-flush-log-at-trx-commit=0',
  '--innodb-flush-method=nosync',
];

/**
 * @typedef {object} MysqlServer
 * @property {string} url Names no database.
 * @property {() => Promise<void>} kill
 * @property {() => Promise<void>} start After `kill`: the same port and the same data.
 * @property {() => Promise<void>} remove
 */

/**
 * Starts a new MySQL on loopback. A `durable` one has MySQL's own settings, and survives a kill.
 * In a `folder` that it has had before, it finds its data again.
 * @param {{ durable: boolean, folder?: string }} options
 * @returns {Promise<MysqlServer>}
 */
export async function startMysqlServer({
  durable,
  folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-mysql-')),
}) {
  const mysqld = process.env.MYSQLD_PATH ?? 'mysqld';
  const options = ['--no-defaults', `--datadir=${join(folder, 'data')}`];
  if (process.getuid?.() === 0) options.push('--user=root');

  writeFileSync(
    join(folder, 'init.sql'),
    `CREATE USER IF NOT EXISTS tester IDENTIFIED BY '${password}';\n` +
      'GRANT ALL ON *.* TO tester WITH GRANT OPTION;\n',
  );
  if (!existsSync(join(folder, 'data')))
    await promisify(execFile)(mysqld, [...options, ...throwaway, '--initialize-insecure']);
  const port = await freePort();
  /** @type {import('node:child_process').ChildProcessWithoutNullStreams} */
  let child;

  /** @returns {Promise<void>} */
  async function start() {
    child = spawn(mysqld, [
      ...options,
      ...(durable ? [] : throwaway),
      `--port=${port}`,
      `--socket=${join(folder, 'socket')}`,
      `--init-file=${join(folder, 'init.sql')}`,
      '--bind-address=127.0.0.1',
      '--mysqlx=OFF',
    ]);
    let log = '';
    await new Promise((resolve, reject) => {
      child.once('close', () => reject(new Error(`mysqld stopped:\n${log}`)));
      child.stderr.on('data', (text) => {
        log += String(text);
        if (log.includes('ready for connections')) resolve(undefined);
      });
    });
  }

  /** @returns {Promise<void>} */
  async function kill() {
    if (child.kill('SIGKILL')) await once(child, 'close');
  }

  await start();
  return {
    url: `mysql://tester:${encodeURIComponent(password)}@127.0.0.1:${port}`,
    kill,
    start,
    async remove() {
      await kill();
      rmSync(folder, { recursive: true });
    },
  };
}
