// Runs the programs that a set-up is made of. It may use nothing but what comes with Node.
import { spawnSync } from 'node:child_process';
import { root } from './root.js';

/** What a shell exits with when its command has been killed. */
export const killedStatus = 137;

/** The last words of V8, of a worker at its limit, of the system, and of tools in Go and Rust. */
const lackOfMemory =
  /out of memory|ERR_WORKER_OUT_OF_MEMORY|allocation failed|ENOMEM|memory allocation of \d+ bytes/i;

/** How Node shows the error of an `execFileSync` whose program was killed. */
const lostChild = /signal: 'SIGKILL'/;

const advice =
  'give it 3 GB, or 5 GB on more than two cores (add swap, or raise a limit in Docker or ' +
  'NODE_OPTIONS), or install a package that `npm pack` has made on a larger machine.';

/**
 * If the program fails, this process ends too. A lack of memory is told in one sentence, in place
 * of the pages that V8 prints, or the nothing that the system does.
 * @param {string} doing
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} options
 * @returns {void}
 */
export function runStep(doing, command, args, options) {
  const { status, signal, stderr, error } = spawnSync(command, args, {
    ...options,
    cwd: root,
    stdio: ['ignore', process.stderr, 'pipe'],
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const said = error ? `${error.message}\n` : stderr;
  if (status !== 0 && lackOfMemory.test(said)) {
    console.error(`The build ran out of memory while ${doing}: ${advice}`);
  } else if (signal === 'SIGKILL' || status === killedStatus || (status && lostChild.test(said))) {
    console.error(`The build was killed while ${doing}, most likely for lack of memory: ${advice}`);
  } else {
    process.stderr.write(said);
  }
  if (status !== 0) process.exit(status ?? 1);
}
