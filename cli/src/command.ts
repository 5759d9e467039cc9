// What the commands that look after a site have in common.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isExplained, StartupError } from '@reverse-hangman/shared/node/startup-error';
import { printable } from './play/server/printable';

export interface Places {
  DATA_DIR: string;
  DATABASE_URL?: string;
  REDIS_URL?: string;
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

export const historyPlace = ({ DATA_DIR, DATABASE_URL }: Places): string =>
  DATABASE_URL ? `MySQL at ${new URL(DATABASE_URL).host}` : DATA_DIR;

export const livePlace = ({ DATA_DIR, REDIS_URL }: Places): string =>
  REDIS_URL ? `Redis at ${new URL(REDIS_URL).host}` : DATA_DIR;

export const allPlaces = (places: Places): string =>
  [...new Set([historyPlace(places), livePlace(places), places.DATA_DIR])].join(' and ');

/** Opening it would make an empty database, and the command would seem to have worked. */
export function requireHistory({ DATA_DIR, DATABASE_URL }: Places): void {
  if (DATABASE_URL || existsSync(join(DATA_DIR, 'history.sqlite'))) return;
  throw new StartupError(
    `${DATA_DIR} holds no history; set DATA_DIR or DATABASE_URL as the server has it.`,
  );
}

/** A failure that is not a fault of ours ends in one sentence, and exit code 1. */
export async function runCommand(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    showProgress('');
    console.error(isExplained(error) ? printable(error.message) : error);
    process.exitCode = 1;
  }
}
