import { existsSync, mkdirSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { limits } from '@reverse-hangman/shared/limits';
import { startChore } from '@reverse-hangman/shared/node/chore';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { inLanguage, type OpenDictionary, type Shelf } from '../dictionary';
import { isIgnored, nameFiles, type Naming } from './host-names';
import type { OpenList } from './own-list';
import { doubtIn } from './questions';
import type { Reader, Reading } from './reader';
import { filesOf, readTables, removeFolder, writeFolder } from './tables';

export interface HostFolderParts {
  /** Where the host puts files. */
  folder: string;
  /** Where their tables are kept, by revision. */
  tablesFolder: string;
  bundled: Shelf;
  reader: Reader;
  openList: OpenList;
  logger: Logger;
  pollMs: number;
}

interface HostFile extends Naming {
  file: string;
  size: number;
  /** Changes when the file does. */
  stamp: string;
}

interface Slot {
  stamp: string;
  /** What is served meanwhile, too, while a changed file is read. */
  list: OpenDictionary | null;
  reading: Promise<void>;
}

/** Files up to this size are read in a moment, and never wait behind bigger ones. */
const smallBytes = 256 * 1024;

/** How long after the start a listing waits for the small files. */
const patienceMs = 1500;

/** The lists in the host's folder. One that has the id of a bundled dictionary without words fills it. */
export function watchHostFolder(parts: HostFolderParts): Shelf & { close(): Promise<void> } {
  const { folder, tablesFolder, bundled, reader, openList, logger } = parts;
  const slots = new Map<string, Slot>();
  const lanes = { small: Promise.resolve(), big: Promise.resolve() };
  let unread = 0;
  let lastSeen: Set<string> | null = null;
  let isClosed = false;

  async function findFiles(): Promise<HostFile[]> {
    const reserved = (await bundled.list())
      .filter(({ wordCount }) => wordCount > 0)
      .map(({ id }) => id);
    const names = (existsSync(folder) ? await readdir(folder) : []).filter(
      (file) => !isIgnored(file),
    );
    const found: HostFile[] = [];
    for (const [file, naming] of nameFiles(names, reserved)) {
      const stats = await stat(join(folder, file)).catch(() => null);
      if (!stats?.isFile()) continue;
      found.push({
        ...naming,
        file,
        size: stats.size,
        stamp: `${file} ${stats.size} ${stats.ctimeMs}`,
      });
    }
    return found;
  }

  async function read({ file, size, language }: HostFile): Promise<Reading> {
    if (size > limits.hostListBytes) {
      throw new Error(`It is larger than ${limits.hostListBytes / 2 ** 20} MB. Split it up.`);
    }
    const reading = await reader.read(await readFile(join(folder, file)), { language }, 'host');
    const { report } = reading;
    if (report.question === 'language') {
      throw new Error(
        `${doubtIn(report)}. Put the language in its name, as in words.${report.language}.txt.`,
      );
    }
    if (report.question)
      throw new Error(`${doubtIn(report)}. Put the header "word" over one of them.`);
    return reading;
  }

  async function take(found: HostFile): Promise<OpenDictionary> {
    const { report, tables, revision } = await read(found);
    const home = join(tablesFolder, revision);
    await writeFolder(home, filesOf(tables)).catch((error: unknown) => {
      if (!existsSync(home)) throw error;
    });
    const { file, id } = found;
    const { language, wordCount, suits, encoding, duplicates, skipped, skippedBy } = report;
    logger.info(
      { file, id, language, encoding, wordCount, duplicates, skipped, skippedBy },
      'Read a word list',
    );

    const filled = await bundled.open(id);
    const list = openList(
      {
        id,
        name: filled?.about.name ?? found.name,
        ...inLanguage(language),
        categories: [],
        origin: 'host',
        wordCount,
        suits,
        outside: filled?.about.outside ?? false,
        revision,
        expiresAt: null,
      },
      () => readTables(home),
    );
    return { ...list, outside: filled?.outside ?? null };
  }

  async function fill(slot: Slot, found: HostFile): Promise<void> {
    if (isClosed || slots.get(found.id) !== slot) return;
    slot.list = await take(found).catch((error: unknown) => {
      if (error instanceof ProblemError && error.code === 'service-unavailable') {
        // The next look at the folder takes it for changed, and tries again.
        slot.stamp = '';
        return slot.list;
      }
      const why = error instanceof Error ? error.message : String(error);
      if (!isClosed) logger.warn({ file: found.file }, `A word list was not taken. ${why}`);
      return null;
    });
  }

  function schedule(found: HostFile): void {
    const lane = found.size <= smallBytes ? 'small' : 'big';
    const slot = {
      stamp: found.stamp,
      list: slots.get(found.id)?.list ?? null,
      reading: lanes[lane],
    };
    slots.set(found.id, slot);
    unread++;
    slot.reading = lanes[lane] = lanes[lane].then(() => fill(slot, found)).finally(() => unread--);
  }

  const lists = (): OpenDictionary[] => [...slots.values()].flatMap(({ list }) => list ?? []);

  async function removeUnusedTables(): Promise<void> {
    const used = lists().map(({ about }) => about.revision);
    for (const name of await readdir(tablesFolder).catch(() => [])) {
      if (!used.includes(name)) await removeFolder(join(tablesFolder, name));
    }
  }

  async function look(): Promise<void> {
    if (lastSeen && unread === 0) await removeUnusedTables();
    const files = await findFiles();
    for (const id of slots.keys()) if (!files.some((found) => found.id === id)) slots.delete(id);
    for (const found of files) {
      // A file that differs from the last look may still be being written.
      const isSettled = lastSeen?.has(found.stamp) ?? true;
      if (isSettled && slots.get(found.id)?.stamp !== found.stamp) schedule(found);
    }
    lastSeen = new Set(files.map(({ stamp }) => stamp));
  }

  mkdirSync(folder, { recursive: true });
  let haveLooked: () => void;
  const firstLook = new Promise<void>((resolve) => (haveLooked = resolve));
  const chore = startChore(`Looking into ${folder}`, parts.pollMs, logger, () =>
    look().finally(haveLooked),
  );
  const started = Promise.race([
    firstLook.then(() => lanes.small),
    sleep(patienceMs, null, { ref: false }),
  ]);

  return {
    async list() {
      await started;
      return lists()
        .map(({ about }) => about)
        .sort((a, b) => a.id.localeCompare(b.id, 'en'));
    },
    async open(id) {
      await firstLook;
      const slot = slots.get(id);
      if (slot && !slot.list) await slot.reading;
      return slot?.list ?? null;
    },
    async close() {
      isClosed = true;
      await chore.stop();
    },
  };
}
