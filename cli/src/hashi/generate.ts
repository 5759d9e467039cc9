import { randomInt } from 'node:crypto';
import { generateHashi } from '@reverse-hangman/game-service';
import type { Difficulty } from '@reverse-hangman/shared/games/hashi/terms';
import { errorCode } from '@reverse-hangman/shared/node/startup-error';
import { maxSeed, type Size } from './options';

export interface GenerateOptions {
  size: Size;
  difficulty: Difficulty;
  count: number;
  seed?: number;
}

/** Waits for the reader, and gives the error if there is one. */
const print = (line: string): Promise<Error | null | undefined> =>
  new Promise((resolve) => process.stdout.write(`${line}\n`, resolve));

export async function generate({ size, difficulty, count, seed }: GenerateOptions): Promise<void> {
  process.stdout.on('error', (error) => {
    // A reader such as `head` may leave when it has enough.
    if (errorCode(error) === 'EPIPE') return;
    console.error(`The boards cannot be written (${String(errorCode(error))}).`);
    process.exitCode = 1;
  });
  for (const id of generateHashi({ ...size, difficulty }, count, seed ?? randomInt(maxSeed))) {
    if (await print(id)) return;
  }
}
