// The schedule's own files, which it knows by their names. It touches no other.
import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, statfs } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

const wholeName = /^scheduled-\d{8}T\d{6}Z\.backup$/;
const draftName = /^scheduled-\d{8}T\d{6}Z\.backup\.[\da-f]{8}\.part$/;

const megabyte = 2 ** 20;
const mostSparedBytes = 500 * megabyte;

/** The backup would have taken room that is left to the live site. */
export class NoRoom extends Error {}

async function requireRoom(folder: string, bytes: number): Promise<void> {
  // Some file systems cannot tell their size.
  const disk = await statfs(folder).catch(() => null);
  if (!disk?.blocks) return;
  const spared = Math.min(mostSparedBytes, (disk.blocks * disk.bsize) / 10);
  if (disk.bavail * disk.bsize - bytes < spared)
    throw new NoRoom(`a backup leaves the last ${Math.ceil(spared / megabyte)} MB to the site`);
}

/** Oldest first. */
async function filesLike(pattern: RegExp, folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile() && pattern.test(entry.name))
    .map(({ name }) => name)
    .sort();
}

async function remove(folder: string, names: string[]): Promise<void> {
  for (const name of names) await rm(join(folder, name), { force: true });
}

async function writeDraft(draft: string, chunks: AsyncIterable<Buffer>): Promise<number> {
  const output = await open(draft, 'wx', 0o600);
  try {
    for await (const chunk of chunks) {
      await requireRoom(dirname(draft), chunk.length);
      await output.appendFile(chunk);
    }
    await output.sync();
    return (await output.stat()).size;
  } finally {
    await output.close();
  }
}

/** So that no power cut can keep the deletion of an old file, and lose the new one's name. */
async function syncNames(folder: string): Promise<void> {
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}

/** The file gets its name only once it is whole and on the disk. */
export async function addBackup(
  folder: string,
  time: Date,
  chunks: AsyncIterable<Buffer>,
): Promise<{ file: string; bytes: number }> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // What a server left that was killed.
  await remove(folder, await filesLike(draftName, folder));
  await requireRoom(folder, 0);

  const file = join(folder, `scheduled-${time.toISOString().replace(/[-:]|\.\d+/g, '')}.backup`);
  const draft = `${file}.${randomUUID().slice(0, 8)}.part`;
  try {
    const bytes = await writeDraft(draft, chunks);
    await rename(draft, file);
    // Windows and some network drives cannot.
    await syncNames(folder).catch(() => undefined);
    return { file, bytes };
  } finally {
    await rm(draft, { force: true });
  }
}

/** `newest` stays whatever its name, since the clock may have been set back. */
export async function dropOldBackups(newest: string, keep: number): Promise<void> {
  const folder = dirname(newest);
  const others = (await filesLike(wholeName, folder)).filter((name) => name !== basename(newest));
  await remove(folder, others.reverse().slice(keep - 1));
}
