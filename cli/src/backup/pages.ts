// The host's pages, as parts of a backup.
import { mkdir, readFile, rename, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { limits } from '@reverse-hangman/shared/limits';
import { filesAmongPages, isPageFile, pagesFolder } from '@reverse-hangman/shared/node/host-pages';
import { errorCode, StartupError } from '@reverse-hangman/shared/node/startup-error';
import type { Part } from './format';

export type PagePart = Extract<Part, { type: 'page' }>;

/** What the site leaves out for its size, or because it is no file, is left out here too. */
export async function* exportPages(dataDir: string): AsyncGenerator<PagePart> {
  for (const name of (await filesAmongPages(dataDir)).filter(isPageFile)) {
    const path = join(pagesFolder(dataDir), name);
    const facts = await stat(path).catch(() => null);
    if (!facts?.isFile() || facts.size > limits.hostPageBytes) continue;
    const base64 = await readFile(path, 'base64').catch((error: unknown) => {
      throw new StartupError(`${path} cannot be read (${String(errorCode(error))}).`);
    });
    yield { type: 'page', name, base64 };
  }
}

/** By a rename, since a file that was copied into a container is not this user's to write. */
export async function importPage(dataDir: string, { name, base64 }: PagePart): Promise<void> {
  const folder = pagesFolder(dataDir);
  const [path, draft] = [join(folder, name), join(folder, '.restoring')];
  if ((await readFile(path, 'base64').catch(() => null)) === base64) return;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(draft, base64, { encoding: 'base64', flush: true });
  await rename(draft, path);
}
