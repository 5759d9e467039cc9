import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { limits } from '@reverse-hangman/shared/limits';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { inLanguage, type OpenDictionary, type DictionarySource } from '../dictionary';
import type { HostFile } from './host-files';
import type { OpenList } from './own-list';
import { doubtIn } from './questions';
import type { Reader, Reading } from './reader';
import { filesOf, readTables, writeFolder } from './tables';

export interface HostListParts {
  /** Where the host puts files. */
  folder: string;
  /** Where their tables are kept, by revision. */
  tablesFolder: string;
  bundled: DictionarySource;
  reader: Reader;
  openList: OpenList;
  logger: Logger;
}

async function read(
  { file, size, language }: HostFile,
  { folder, reader, logger }: HostListParts,
): Promise<Reading> {
  if (size > limits.hostListBytes) {
    throw new Error(`It is larger than ${limits.hostListBytes / 2 ** 20} MB. Split it up.`);
  }
  const reading = await reader.read(await readFile(join(folder, file)), { language }, null);
  const { report } = reading;
  if (report.question === 'encoding') throw new Error(`${doubtIn(report)}. Save it as UTF-8.`);
  if (report.question === 'language') {
    throw new Error(
      `${doubtIn(report)}. Put the language in its name, as in words.${report.language}.txt.`,
    );
  }
  if (report.question === 'column')
    throw new Error(`${doubtIn(report)}. Put the header "word" over one of them.`);
  // One row is no reason to withhold the others.
  if (report.question === 'header') {
    const outcome = report.header ? 'left out' : 'taken';
    const fix = 'Put the header "word" over the words, in place of any other.';
    logger.warn({ file }, `${doubtIn(report)}, and was ${outcome}. ${fix}`);
  }
  return reading;
}

/** Fails with a sentence for the host if the file is no usable list. */
export async function takeList(found: HostFile, parts: HostListParts): Promise<OpenDictionary> {
  const { tablesFolder, bundled, openList, logger } = parts;
  const { report, tables, revision } = await read(found, parts);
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
