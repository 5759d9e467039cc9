import { spawn } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { Environment } from '@reverse-hangman/shared/node/settings';

const builtCommand = fileURLToPath(new URL('cli.js', import.meta.url));

/** Then it waits for a store that will never answer, and would keep every later backup waiting. */
const silenceMs = 30 * 60_000;

/** Ctrl-C and systemd signal the copier along with its server, and it may be the first to hear. */
export class Interrupted extends Error {}

function giveWay(pid: number | undefined): void {
  try {
    if (pid) setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It has ended already, or this user may not.
  }
}

/**
 * The bytes of a backup, which ends without an error only if it is whole. `backup -` makes them in
 * a process of its own, which holds up no move, can be ended at once, and writes no file that it
 * could leave behind.
 */
export async function* copyOfSite(
  environment: Environment,
  stopping: AbortSignal,
): AsyncGenerator<Buffer> {
  const copier = spawn(process.execPath, [builtCommand, 'backup', '-'], {
    env: environment,
    stdio: ['ignore', 'pipe', 'pipe'],
    signal: stopping,
    killSignal: 'SIGKILL',
    windowsHide: true,
  });
  let fault = '';
  copier.on('error', ({ message }) => (fault = message));
  const closed = new Promise((resolve) => copier.once('close', resolve));
  const said = text(copier.stderr).catch(() => '');
  giveWay(copier.pid);
  const silence = setTimeout(() => {
    fault = `The site's data gave no answer for ${silenceMs / 60_000} minutes.`;
    copier.kill('SIGKILL');
  }, silenceMs);

  try {
    for await (const chunk of copier.stdout) {
      silence.refresh();
      yield chunk as Buffer;
    }
    await closed;
  } finally {
    clearTimeout(silence);
    copier.kill('SIGKILL');
  }

  const { exitCode, signalCode } = copier;
  if (stopping.aborted || signalCode === 'SIGINT' || signalCode === 'SIGTERM')
    throw new Interrupted();
  if (exitCode === 0) return;
  throw new Error(fault || (await said).trim() || `It was ended by ${signalCode ?? 'an error'}.`);
}
