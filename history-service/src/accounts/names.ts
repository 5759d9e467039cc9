import { setImmediate } from 'node:timers/promises';
import { passesForSite, requireFitName, unfit } from '@reverse-hangman/shared/node/fit-name';
import { lookOf, visiblePartOf } from '@reverse-hangman/shared/node/name-look';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Account, Connection } from '../database/database';
import type { Archive } from '../games/archive';

/** What an account is found by. Upper case first, so that "ß" meets "SS". */
export const nameKey = (name: string): string =>
  name.toLowerCase().toUpperCase().toLowerCase().normalize('NFC');

/** What the site calls people who may be guests, in the interface's languages. */
const roles = [
  ...['Host', 'Gastgeber', 'Líder', 'Hôte', 'Gospodarz'],
  ...['You', 'Du', 'Tú', 'Toi', 'Jij', 'Ty'],
].map(lookOf);
const guestName = /^(guest|gast|visitante|invité|gość)([ ._-]?\d+)?$/;

export const nameTaken = (): ProblemError =>
  new ProblemError('name-taken', 'That name is taken. Please choose another.');

export function requireUsableName(name: string): void {
  if (passesForSite(name) || roles.includes(lookOf(name)) || guestName.test(nameKey(name)))
    throw nameTaken();
  requireFitName(name);
  if (visiblePartOf(name) !== name) throw unfit('name', 'must not hold invisible characters');
}

type Named = Pick<Account, 'id' | 'name'>;

const accountsAtOnce = 400;

const withoutLook = (connection: Connection, after: string): Promise<Named[]> =>
  connection.account.findMany({
    select: { id: true, name: true },
    where: { look: null, id: { gt: after } },
    orderBy: { id: 'asc' },
    take: accountsAtOnce,
  });

/** By look: an account that can have it. */
async function freeLooks(connection: Connection, accounts: Named[]): Promise<Map<string, string>> {
  const looks = new Map(accounts.map(({ id, name }) => [lookOf(name), id]));
  const taken = await connection.nameLook.findMany({ where: { look: { in: [...looks.keys()] } } });
  for (const { look } of taken) looks.delete(look);
  return looks;
}

/** Accounts from before looks were kept may share one. One of them holds it against newcomers. */
export async function fillLooks({ database, write }: Archive): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined;) {
    await setImmediate();
    const from: string = after;
    const accounts = await withoutLook(database, from);
    after = accounts.at(-1)?.id;
    if ((await freeLooks(database, accounts)).size === 0) continue;
    await write(async (transaction) => {
      const looks = await freeLooks(transaction, await withoutLook(transaction, from));
      const data = [...looks].map(([look, playerId]) => ({ look, playerId }));
      await transaction.nameLook.createMany({ data });
    });
  }
}
