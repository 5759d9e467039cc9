import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { errorCode } from '@reverse-hangman/shared/node/startup-error';

/** A list as it is kept and searched. All are UTF-8 text. */
export interface Tables {
  /** One spelling a line, in the order of the file. */
  words: Buffer;
  /** As the lexicon contract has it, and sorted, so that it also tells which words there are. */
  lexicon: Buffer;
  /** A sorted table of letters and their spellings, where those are not just the letters. */
  spellings: Buffer;
  /** The entries as they were written. Empty if `words` says all, and a stored list may lack it. */
  entries: Buffer;
}

export const sizeOf = ({ words, lexicon, spellings, entries }: Tables): number =>
  words.length + lexicon.length + spellings.length + entries.length;

export const filesOf = (tables: Tables): Record<string, Buffer> => ({
  'words.txt': tables.words,
  'lexicon.tsv': tables.lexicon,
  'spellings.tsv': tables.spellings,
  'entries.tsv': tables.entries,
});

/** `read` gives `otherwise`, if there is one, for a file that is not there. */
export const tablesFrom = async (
  read: (file: string, otherwise?: Buffer) => Promise<Buffer> | Buffer,
): Promise<Tables> => ({
  // First, so that a list which goes meanwhile is not taken for one without entries.
  entries: await read('entries.tsv', Buffer.alloc(0)),
  words: await read('words.txt'),
  lexicon: await read('lexicon.tsv'),
  spellings: await read('spellings.tsv'),
});

export const readTables = (folder: string): Promise<Tables> =>
  tablesFrom((file, otherwise) =>
    readFile(join(folder, file)).catch((error: unknown) => {
      if (otherwise && errorCode(error) === 'ENOENT') return otherwise;
      throw error;
    }),
  );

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
