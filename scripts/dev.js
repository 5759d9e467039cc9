// Runs the server and Vite together. The page reloads, or the server restarts, on every change.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { freePort } from './free-port.js';
import { root } from './root.js';

const watched = [
  ...['shared', 'word-service', 'game-service', 'history-service', 'cli'].map(
    (name) => `${name}/src`,
  ),
  'word-service/build',
  'history-service/prisma',
];
const apiPort = String(await freePort());

/** @returns {import('node:child_process').ChildProcess} */
const startServer = () =>
  spawn(process.execPath, ['dist/cli.js', 'serve'], {
    cwd: root,
    env: {
      DATA_DIR: join(root, 'node_modules/.cache/dev-data'),
      ...process.env,
      HOST: '127.0.0.1',
      PORT: apiPort,
    },
    stdio: ['ignore', 'ignore', 'inherit'],
  });

let server = startServer();

/** @returns {Promise<void>} */
async function restart() {
  const { status } = spawnSync(process.execPath, ['scripts/build.js', '--without', 'website'], {
    cwd: root,
    stdio: 'inherit',
  });
  if (status !== 0) return;
  if (server.kill()) await once(server, 'exit');
  server = startServer();
  console.log('The server has restarted.');
}

let restarts = Promise.resolve();
/** @type {NodeJS.Timeout | undefined} */
let settling;

/** @type {import('node:fs').FSWatcher[]} */
let watchers = [];

/**
 * Each folder is watched by itself: on Linux a recursive watch loses files that an editor replaces.
 * @returns {void}
 */
function watchFolders() {
  for (const watcher of watchers) watcher.close();
  watchers = watched
    .flatMap((path) => foldersIn(join(root, path)))
    .map((folder) =>
      watch(folder, () => {
        clearTimeout(settling);
        settling = setTimeout(() => {
          watchFolders();
          restarts = restarts.then(restart);
        }, 100);
      }),
    );
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function foldersIn(folder) {
  const inner = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [folder, ...inner.flatMap(({ name }) => foldersIn(join(folder, name)))];
}

process.on('exit', () => server.kill());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
watchFolders();
process.env.API_URL = `http://127.0.0.1:${apiPort}`;
const vite = await createServer({
  root: join(root, 'frontend'),
  clearScreen: false,
  server: { host: process.env.HOST ?? '127.0.0.1', port: Number(process.env.PORT ?? 5173) },
});
await vite.listen();
vite.printUrls();
