// The host's pages, kept in memory and in step with their folder.
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { HostPage, PageLink } from '@reverse-hangman/shared/contracts/site';
import { limits } from '@reverse-hangman/shared/limits';
import { filesAmongPages, isPageFile, pagesFolder } from '@reverse-hangman/shared/node/host-pages';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { errorCode } from '@reverse-hangman/shared/node/startup-error';
import { nameOf, render, textOf, UnfitPage } from './page-file';

export interface Pages {
  /** Reads the folder again if anything in it has changed. */
  refresh: () => Promise<void>;
  links: () => PageLink[];
  find: (name: string, language?: string) => HostPage | undefined;
}

/** A page's versions, by its name. */
type Shelf = Map<string, HostPage[]>;

/** The one for a reader whose language it lacks. */
const plainOf = (versions: HostPage[]): HostPage | undefined =>
  versions.find(({ language }) => language === null) ??
  versions.find(({ language }) => language === 'en') ??
  versions[0];

async function shelve(shelf: Shelf, folder: string, file: string): Promise<void> {
  const path = join(folder, file);
  const facts = await stat(path);
  if (!facts.isFile()) throw new UnfitPage('it is not a plain file');
  if (!isPageFile(file)) throw new UnfitPage('its name does not end in .md');
  if (facts.size > limits.hostPageBytes)
    throw new UnfitPage(`it is larger than ${limits.hostPageBytes / 1024} KB`);

  const { name, stem, language } = nameOf(file);
  const versions = shelf.get(name) ?? [];
  if (name === '' || name.length > limits.hostPageNameLength)
    throw new UnfitPage(`its name must have 1 to ${limits.hostPageNameLength} letters or digits`);
  if (versions.some((version) => version.language === language))
    throw new UnfitPage(`another file is already the page "${name}"`);
  if (versions.length === limits.hostPageLanguages)
    throw new UnfitPage(`a page has at most ${limits.hostPageLanguages} files`);
  if (versions.length === 0 && shelf.size === limits.hostPages)
    throw new UnfitPage(`a site has at most ${limits.hostPages} pages`);

  const { title, html } = render(textOf(await readFile(path)), name);
  shelf.set(name, [...versions, { title: title || stem.normalize('NFC'), language, html }]);
}

const stampOf = (path: string): Promise<string> =>
  stat(path).then(
    ({ ino, size, ctimeMs }) => `${path} ${ino} ${size} ${ctimeMs}`,
    () => path,
  );

const linkTo = ([name, versions]: [string, HostPage[]]): PageLink => ({
  name,
  title: plainOf(versions)?.title ?? name,
  titles: Object.fromEntries(
    versions.flatMap(({ language, title }) => (language ? [[language, title] as const] : [])),
  ),
});

export function keepPages(dataDir: string, logger: Logger): Pages {
  const folder = pagesFolder(dataDir);
  let shelf: Shelf = new Map();
  let lastStamps = '';

  function complain(file: string, error: unknown): void {
    const cause =
      error instanceof UnfitPage
        ? error.message
        : `it cannot be read (${String(errorCode(error))})`;
    logger.warn(`The page ${join(folder, file)} is left out: ${cause}.`);
  }

  return {
    async refresh() {
      const files = await filesAmongPages(dataDir);
      const stamps = (await Promise.all(files.map((file) => stampOf(join(folder, file))))).join();
      if (stamps === lastStamps) return;
      const next: Shelf = new Map();
      for (const file of files)
        await shelve(next, folder, file).catch((error: unknown) => complain(file, error));
      [shelf, lastStamps] = [next, stamps];
    },
    links: () => [...shelf].map(linkTo),
    find(name, wanted) {
      const versions = shelf.get(name.normalize('NFC').toLowerCase()) ?? [];
      const code = wanted?.replace(/-.*/, '').toLowerCase();
      return versions.find(({ language }) => language === code) ?? plainOf(versions);
    },
  };
}
