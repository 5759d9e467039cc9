import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root, scratchFolder, stopWithFile, testSettings } from './processes';

/**
 * Runs the built `serve` in this process, on an empty folder unless `env` names one, until it is
 * closed or the test file ends. Its code lies outside Jest's sandbox, so a worker loads it once,
 * and each further server costs a tenth of a second. It shares the test's event loop.
 *
 * libsql lets go of a file only when its statements are collected, so a test that starts again on
 * the same folder needs `startServer`.
 */
export async function serveHere(env = {}) {
  const { serve } = await importUnsandboxed(pathToFileURL(join(root, 'dist/serve.js')).href);
  const server = { log: '' };
  const running = await serve(
    { ...testSettings, DATA_DIR: env.DATA_DIR ?? scratchFolder(), ...env },
    { write: (line) => (server.log += line) },
  );
  let closed;
  const close = () => (closed ??= running.close());
  stopWithFile(close);
  return Object.assign(server, { url: running.url.replace(/\/$/, ''), close });
}
