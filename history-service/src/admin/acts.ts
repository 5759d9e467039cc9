import { createHash } from 'node:crypto';
import type { Act } from '@reverse-hangman/shared/admin-acts';
import type { OwnAct } from '@reverse-hangman/shared/contracts/admin';
import { limits } from '@reverse-hangman/shared/limits';
import { isDuplicate, type Connection } from '../database/database';

/** What an act was done to. */
export interface Subject {
  /** Such as a title or a word. Never a password, a game's secret word or a code that lets one in. */
  text?: string;
  /** Whose it was. The log shows the account's name, and drops `text` when that is deleted. */
  accountId?: string;
  /** Of all acts with one key, only the first is logged. Only its hash is kept. */
  key?: string;
}

interface Action {
  /** Null for a command. */
  adminId: string | null;
  at: number;
  act: Act;
}

const hashOf = (key: string): string => createHash('sha256').update(key).digest('hex');

export const isLogged = async (connection: Connection, key: string): Promise<boolean> =>
  (await connection.adminAct.findUnique({ where: { key: hashOf(key) } })) !== null;

export async function logAct(
  connection: Connection,
  { adminId, at, act }: Action,
  { text = '', accountId, key }: Subject,
): Promise<void> {
  const subject = Array.from(text).slice(0, limits.adminSubjectLength).join('');
  const data = { adminId, at: new Date(at), act, accountId, subject, key: key && hashOf(key) };
  await connection.adminAct.create({ data }).catch((error: unknown) => {
    if (!isDuplicate(error)) throw error;
  });
}

/** For the download of an account's data, which does not say who acted. */
export async function actsOn(connection: Connection, accountId: string): Promise<OwnAct[]> {
  const rows = await connection.adminAct.findMany({ where: { accountId }, orderBy: { id: 'asc' } });
  return rows.map(({ at, act, subject }) => ({ at: at.toISOString(), act: act as Act, subject }));
}
