import { randomUUID } from 'node:crypto';
import { open, rm, writeFile, type FileHandle } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { dataFile } from '@reverse-hangman/shared/node/data-dir';
import { errorCode, StartupError } from '@reverse-hangman/shared/node/startup-error';
import type { Source } from './reading';

/** A pipe can be read only once. The copy has no name, so nothing is left behind, come what may. */
async function spool(input: Readable, dataDir: string): Promise<FileHandle> {
  const file = dataFile(dataDir, `restore-${randomUUID()}`);
  const copy = await open(file, 'wx+', 0o600);
  await rm(file);
  await writeFile(copy, input);
  return copy;
}

async function openFile(file: string, dataDir: string): Promise<FileHandle> {
  if (file === '-') {
    if (process.stdin.isTTY)
      throw new StartupError(
        'A backup cannot come from a terminal; redirect it, and give compose -T.',
      );
    return spool(process.stdin, dataDir);
  }
  const handle = await open(file).catch((error: unknown) => {
    throw new StartupError(
      errorCode(error) === 'ENOENT'
        ? `There is no file ${file}.`
        : `${file} cannot be read (${String(errorCode(error))}).`,
    );
  });
  const stats = await handle.stat();
  if (stats.isFile()) return handle;
  if (stats.isFIFO()) return spool(handle.createReadStream(), dataDir);
  await handle.close();
  throw new StartupError(`${file} is not a file.`);
}

async function* chunksOf(handle: FileHandle): AsyncGenerator<Buffer> {
  for (let position = 0; ;) {
    const { buffer, bytesRead } = await handle.read({
      buffer: Buffer.allocUnsafe(256 * 1024),
      position,
    });
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

/** `-` is the standard input. */
export async function withSource(
  file: string,
  dataDir: string,
  work: (source: Source) => Promise<void>,
): Promise<void> {
  const name = file === '-' ? 'The standard input' : file;
  const handle = await openFile(file, dataDir);
  try {
    if ((await handle.stat()).size === 0) throw new StartupError(`${name} is empty.`);
    await work({ name, read: () => Readable.from(chunksOf(handle), { objectMode: false }) });
  } finally {
    await handle.close();
  }
}
