import { isSlur } from '@reverse-hangman/shared/node/slurs';
import type { Connection } from '../database/database';

/** Whether a word may be shown to all. It may have been counted before it was blocked, or known as a slur. */
export async function fitnessTest(
  connection: Connection,
  dictionary: string | undefined,
): Promise<(word: string) => boolean> {
  const blocked = await connection.wordRuling.findMany({ where: { ruling: 'block', dictionary } });
  const unfit = new Set(blocked.flatMap(({ word, letters }) => [word, letters]));
  return (word) => !isSlur(word) && !unfit.has(word.toLowerCase());
}
