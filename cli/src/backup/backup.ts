import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream, existsSync, lstatSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { readEntries, readSiteId } from '@reverse-hangman/game-service';
import { openHistorySnapshot } from '@reverse-hangman/history-service';
import type { Environment } from '@reverse-hangman/shared/node/settings';
import {
  arePaired,
  knownSiteId,
  refuseUnfinishedRestore,
  strangeHistory,
  strangeLiveGames,
  type HistoryMark,
} from '@reverse-hangman/shared/node/site';
import { errorCode, StartupError } from '@reverse-hangman/shared/node/startup-error';
import { exportLists } from '@reverse-hangman/word-service';
import { allPlaces, historyPlace, livePlace, requireHistory, showProgress } from '../command';
import { printable } from '../play/server/printable';
import {
  backupFormat,
  count,
  describeCounts,
  isListName,
  maxLineBytes,
  type Counts,
  type Header,
  type Part,
} from './format';
import { exportPages } from './pages';
import { homeOf, secretOf, withSite, type Site } from './site';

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
async function writeBackup(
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

/** A backup that lacks a part must not look whole. */
async function requireOneSite(site: Site, mark: HistoryMark | null): Promise<void> {
  const known = await knownSiteId(homeOf(site));
  if (known !== null && known !== mark?.id) throw strangeHistory(historyPlace(site));
  if (!arePaired(mark, await readSiteId(site.DATA_DIR, site.redis)))
    throw strangeLiveGames(livePlace(site));
}

/**
 * Results only ever move from the live store to the history. Read in that order, each is in one or
 * both, and history ignores a game that it has. A game that ends after it was read, but whose
 * result is in the backup, is read again, or it would be played on after a restore.
 */
export async function* gamesOf(site: Site, migrations?: string): AsyncGenerator<Part> {
  const playing = new Set<string>();
  const undelivered: string[] = [];
  for await (const entry of readEntries(site.DATA_DIR, site.redis)) {
    if (entry.type === 'game' && entry.openFor.length > 0) playing.add(entry.game.id);
    if (entry.type === 'record' && playing.has(entry.record.summary.id))
      undelivered.push(entry.record.summary.id);
    yield { type: 'live', entry };
  }

  const snapshot = await openHistorySnapshot(site, migrations);
  try {
    await requireOneSite(site, snapshot.mark);
    const ended = new Set([...undelivered, ...(await snapshot.finishedAmong([...playing]))]);
    for await (const entry of ended.size > 0 ? readEntries(site.DATA_DIR, site.redis) : []) {
      if (entry.type === 'game' && ended.has(entry.game.id)) yield { type: 'ended', entry };
    }
    yield { type: 'layout', ...snapshot.layout };
    for await (const batch of snapshot.batches()) {
      showProgress(`Copying the table ${batch.table}…`);
      yield { type: 'rows', ...batch };
    }
  } finally {
    snapshot.close();
  }
}

async function* partsOf(site: Site, secret: string): AsyncGenerator<Part> {
  yield { type: 'secret', secret };
  yield* gamesOf(site);
  yield* exportPages(site.DATA_DIR);
  for await (const { name, bytes } of exportLists(site, site.redis)) {
    if (isListName(name))
      yield { type: 'list', name, base64: Buffer.from(bytes).toString('base64') };
    else
      console.error(`${printable(name)} is left out, since its name would not be safe to restore.`);
  }
}

/** A mistyped setting must not give a backup that lacks a part and looks whole. */
function requireSite(site: Site, environment: Environment): void {
  const { DATA_DIR, redis } = site;
  requireHistory(site);
  if (!redis && !existsSync(join(DATA_DIR, 'games.sqlite'))) {
    throw new StartupError(
      `${DATA_DIR} holds no live games; set DATA_DIR or REDIS_URL as the server has it.`,
    );
  }
  if (environment.DATA_DIR && !existsSync(DATA_DIR))
    throw new StartupError(`DATA_DIR names ${DATA_DIR}, which does not exist.`);
}

export const backup = (file: string, overwrite: boolean, environment: Environment): Promise<void> =>
  withSite(environment, async (site) => {
    requireSite(site, environment);
    await refuseUnfinishedRestore(homeOf(site));
    const counts = await writeBackup(file, partsOf(site, secretOf(site)), overwrite);
    showProgress('');
    const report = file === '-' ? console.error : console.log;
    report(`Backed up ${allPlaces(site)}: ${describeCounts(counts)}.`);
  });
