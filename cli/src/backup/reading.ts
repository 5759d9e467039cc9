import { createHash, randomUUID } from 'node:crypto';
import { open, rm, writeFile, type FileHandle } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { isDeepStrictEqual } from 'node:util';
import { createGunzip } from 'node:zlib';
import { dataFile } from '@reverse-hangman/shared/node/data-dir';
import { errorCode, StartupError } from '@reverse-hangman/shared/node/startup-error';
import {
  backupFormat,
  count,
  headerSchema,
  maxHeaderBytes,
  maxLineBytes,
  partSchema,
  sealSchema,
  type Counts,
  type Header,
  type Part,
} from './format';

export interface Source {
  /** What to call it in a sentence. */
  name: string;
  /** From its first byte, each time. */
  read(): Readable;
}

const notABackup = ({ name }: Source): StartupError =>
  new StartupError(`${name} is not a backup of Reverse Hangman.`);

const cutOff = ({ name }: Source): StartupError =>
  new StartupError(`${name} is cut off: the end of the backup is missing.`);

export const damaged = ({ name }: Source, how: string): StartupError =>
  new StartupError(`${name} is damaged: ${how}.`);

export const tooNew = ({ name }: Source): StartupError =>
  new StartupError(`${name} was made by a newer version of Reverse Hangman; upgrade first.`);

const newline = 10;

/** Each with its line end. */
async function* linesOf(source: Source): AsyncGenerator<Buffer> {
  const text = pipeline(source.read(), createGunzip({ chunkSize: 256 * 1024 }), () => undefined);
  let [pieces, length, lines] = [[] as Buffer[], 0, 0];
  try {
    for await (const chunk of text as AsyncIterable<Buffer>) {
      for (let start = 0; start < chunk.length;) {
        const end = chunk.indexOf(newline, start) + 1 || chunk.length;
        pieces.push(chunk.subarray(start, end));
        length += end - start;
        start = end;
        if (lines === 0 && length > maxHeaderBytes) throw notABackup(source);
        if (length > maxLineBytes) throw damaged(source, `line ${lines + 1} is too long`);
        if (chunk[end - 1] !== newline) continue;
        yield Buffer.concat(pieces);
        [pieces, length, lines] = [[], 0, lines + 1];
      }
    }
  } catch (error) {
    if (errorCode(error) === 'Z_BUF_ERROR') throw cutOff(source);
    if (!errorCode(error)?.startsWith('Z_')) throw error;
    const isGzip = (error as Error).message !== 'incorrect header check';
    throw isGzip ? damaged(source, 'it cannot be unpacked') : notABackup(source);
  }
  if (length > 0) throw lines === 0 ? notABackup(source) : cutOff(source);
}

function jsonOf(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString());
  } catch {
    return undefined;
  }
}

function headerOf(source: Source, json: unknown): Header {
  const mark = headerSchema.pick({ backup: true, format: true }).safeParse(json).data;
  if (mark && mark.format > backupFormat) throw tooNew(source);
  const header = headerSchema.safeParse(json).data;
  if (!header) throw notABackup(source);
  return header;
}

type Item = Part | ({ type: 'header' } & Header);

/** Parts come before the seal has been seen, so only a reading that ends without an error counts. */
export async function* readBackup(source: Source): AsyncGenerator<Item> {
  const hash = createHash('sha256');
  const counts: Counts = Object.create(null) as Counts;
  let [number, sealed] = [0, false];

  for await (const line of linesOf(source)) {
    if (sealed) throw damaged(source, 'something follows its end');
    const json = jsonOf(line);
    if (++number === 1) yield { type: 'header', ...headerOf(source, json) };
    else {
      const part = partSchema.safeParse(json).data;
      const seal = part ? undefined : sealSchema.safeParse(json).data;
      if (part) {
        count(counts, part);
        yield part;
      } else if (!seal) throw damaged(source, `line ${number} is nothing that a backup holds`);
      else if (
        seal.sha256 !== hash.copy().digest('hex') ||
        !isDeepStrictEqual(seal.counts, { ...counts })
      )
        throw damaged(source, 'it does not match its checksum');
      else sealed = true;
    }
    hash.update(line);
  }
  if (!sealed) throw number === 0 ? notABackup(source) : cutOff(source);
}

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
