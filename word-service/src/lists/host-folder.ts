import { mkdirSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startJob } from '@reverse-hangman/shared/node/job';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { OpenDictionary, DictionarySource } from '../dictionary';
import { findFiles, type HostFile } from './host-files';
import { takeList, type HostListParts } from './host-list';
import { removeFolder } from './tables';

export interface HostFolderParts extends HostListParts {
  pollMs: number;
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
export function watchHostFolder(
  parts: HostFolderParts,
): DictionarySource & { close(): Promise<void> } {
  const { folder, tablesFolder, bundled, logger } = parts;
  const slots = new Map<string, Slot>();
  const lanes = { small: Promise.resolve(), big: Promise.resolve() };
  let unread = 0;
  let lastSeen: Set<string> | null = null;
  let isClosed = false;

  async function fill(slot: Slot, found: HostFile): Promise<void> {
    if (isClosed || slots.get(found.id) !== slot) return;
    slot.list = await takeList(found, parts).catch((error: unknown) => {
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
    const files = await findFiles(folder, bundled);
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
  const job = startJob(`Looking into ${folder}`, parts.pollMs, logger, () =>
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
      await job.stop();
    },
  };
}
