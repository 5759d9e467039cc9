// Where the host's pages lie, for the service that shows them and for the backup.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { errorCode } from './startup-error';

export const pagesFolder = (dataDir: string): string => join(dataDir, 'pages');

/** What editors and file managers leave behind. */
const leftOver = /^[.#~]|~$|\.(bak|orig|swp|tmp)$|^(thumbs\.db|desktop\.ini)$/i;

export const isPageFile = (file: string): boolean =>
  /^[^./\\\0][^/\\\0]*\.(md|markdown)$/i.test(file);

/** The names in the folder, in the footer's order. */
export async function filesAmongPages(dataDir: string): Promise<string[]> {
  const files = await readdir(pagesFolder(dataDir)).catch((error: unknown) => {
    if (errorCode(error) === 'ENOENT') return [];
    throw error;
  });
  return files
    .filter((file) => !leftOver.test(file))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
}
