import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** A list as it is kept and searched. All three are UTF-8 text. */
export interface Tables {
  /** One spelling a line, in the order of the file. */
  words: Buffer;
  /** As the lexicon contract has it, and sorted, so that it also tells which words there are. */
  lexicon: Buffer;
  /** A sorted table of letters and their spellings, where those are not just the letters. */
  spellings: Buffer;
}

export const sizeOf = ({ words, lexicon, spellings }: Tables): number =>
  words.length + lexicon.length + spellings.length;

export const filesOf = ({ words, lexicon, spellings }: Tables): Record<string, Buffer> => ({
  'words.txt': words,
  'lexicon.tsv': lexicon,
  'spellings.tsv': spellings,
});

export const tablesFrom = async (
  read: (file: string) => Promise<Buffer> | Buffer,
): Promise<Tables> => ({
  words: await read('words.txt'),
  lexicon: await read('lexicon.tsv'),
  spellings: await read('spellings.tsv'),
});

export const readTables = (folder: string): Promise<Tables> =>
  tablesFrom((file) => readFile(join(folder, file)));

/** Starts the name of a folder that is not whole yet. */
export const draftPrefix = 'draft-';

export const removeFolder = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true });

/** The folder appears with all its files, or not at all. */
export async function writeFolder(
  folder: string,
  files: Record<string, Buffer | string>,
): Promise<void> {
  const draft = join(dirname(folder), draftPrefix + randomUUID());
  try {
    await mkdir(draft, { recursive: true, mode: 0o700 });
    for (const [name, content] of Object.entries(files)) {
      await writeFile(join(draft, name), content, { flush: true });
    }
    await rename(draft, folder);
  } finally {
    await removeFolder(draft);
  }
}
