import { freePort } from '../../../scripts/free-port.js';
import { startEntry } from '../../testing/processes';

/** Every process that was started, for its log and for how it ended. */
export const lives = [];

const closers = [];
afterAll(() => Promise.all(closers.map((close) => close())));

/** For what must end with the test file, even if the rest of the start fails. */
export const closeLater = (close) => closers.push(close);

export const freeUrl = async () => `http://127.0.0.1:${await freePort()}`;

/** One of our programs, which can be killed and started again at the same address. */
export async function startProgram(args, url, env) {
  let life;
  const program = {
    url,
    async start() {
      const handle = await startEntry(args, {
        PORT: new URL(url).port,
        LOG_LEVEL: 'debug',
        ...env,
      });
      const started = { name: args.join(' '), handle, wasKilled: false, hasEnded: false };
      handle.closed.then(() => (started.hasEnded = true));
      lives.push((life = started));
    },
    kill() {
      life.wasKilled = !life.hasEnded;
      return life.handle.kill('SIGKILL');
    },
  };
  await program.start();
  return program;
}

export const readiness = async ({ url }) => (await fetch(`${url}/readyz`)).status;
