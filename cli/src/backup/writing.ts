import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream, lstatSync, renameSync, rmSync } from 'node:fs';
import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { errorCode, StartupError } from '@reverse-hangman/shared/node/startup-error';
import { backupFormat, count, maxLineBytes, type Counts, type Header, type Part } from './format';

async function* linesOf(parts: AsyncIterable<Part>, counts: Counts): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  function lineOf(value: object): Buffer {
    const line = Buffer.from(`${JSON.stringify(value)}\n`);
    if (line.length > maxLineBytes)
      throw new StartupError('A game or a list is too large for a backup.');
    hash.update(line);
    return line;
  }

  const madeAt = new Date().toISOString();
  yield lineOf({ backup: 'reverse-hangman', format: backupFormat, madeAt } satisfies Header);
  for await (const part of parts) {
    count(counts, part);
    yield lineOf(part);
  }
  yield lineOf({ type: 'seal', counts, sha256: hash.copy().digest('hex') });
}

const causes: Record<string, string> = {
  ENOENT: ': its folder does not exist',
  EACCES: ': this user may not write there',
  ENOSPC: ': the disk is full',
};

async function writeTo(
  output: Writable,
  name: string,
  parts: AsyncIterable<Part>,
): Promise<Counts> {
  const counts: Counts = {};
  const lines = Readable.from(linesOf(parts, counts), { highWaterMark: 4 });
  try {
    await pipeline(lines, createGzip({ level: 3, chunkSize: 256 * 1024 }), output);
  } catch (error) {
    const { syscall = '', path = '.part' } = error as NodeJS.ErrnoException;
    if (!/^(open|write|fsync)/.test(syscall) || !path.endsWith('.part')) throw error;
    const code = String(errorCode(error));
    throw new StartupError(`${name} cannot be written (${code})${causes[code] ?? ''}.`);
  }
  return counts;
}

function requireFree(file: string, overwrite: boolean): void {
  const there = lstatSync(file, { throwIfNoEntry: false });
  if (there && !there.isFile())
    throw new StartupError(`${file} is not a plain file; name the file that the backup is to be.`);
  if (there && !overwrite)
    throw new StartupError(`${file} exists already; choose another name, or add --overwrite.`);
}

/** A file gets its name only once it is whole and on the disk. `-` is the standard output. */
export async function writeBackup(
  file: string,
  parts: AsyncIterable<Part>,
  overwrite = false,
): Promise<Counts> {
  if (file === '-') {
    if (process.stdout.isTTY)
      throw new StartupError('A backup cannot go to a terminal; redirect it, and give compose -T.');
    return writeTo(process.stdout, 'The standard output', parts);
  }

  requireFree(file, overwrite);
  const draft = `${file}.${randomUUID().slice(0, 8)}.part`;
  const discard = (): void => rmSync(draft, { force: true });
  const interrupt = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  const output = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
  try {
    const counts = await writeTo(output, file, parts);
    requireFree(file, overwrite);
    renameSync(draft, file);
    return counts;
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    if (!output.closed) await new Promise<void>((resolve) => output.once('close', resolve));
    discard();
  }
}
