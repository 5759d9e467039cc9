// What the terminal keeps between visits, in the user's configuration folder.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { parsePrintable } from '../server/printable';

export const savedFolder = envPaths('reverse-hangman', { suffix: '' }).config;

/** Undefined if the file is missing or damaged. */
export function readSaved(name: string): unknown {
  try {
    return parsePrintable(readFileSync(join(savedFolder, name), 'utf8'));
  } catch {
    return undefined;
  }
}

/** Replaces a file whole, readable by the user alone. False if it cannot: the game goes on. */
export function save(name: string, value: unknown): boolean {
  const file = join(savedFolder, name);
  const fresh = `${file}.${process.pid}`;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(fresh, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600, flush: true });
    renameSync(fresh, file);
    return true;
  } catch {
    return false;
  }
}
