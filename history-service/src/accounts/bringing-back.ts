import { everybody, playerIn, signInsKey } from '@reverse-hangman/shared/node/tokens';
import { ruleAgain, undoAgain, type OldRuling } from '../admin/rulings';
import { chunksOf, type Account, type Connection, type Prisma } from '../database/database';
import type { Archive } from '../games/archive';
import { spendAgain, type OldInvitation } from '../sign-up/restoring';
import { unlinked } from '../oidc/links';
import { asideTable, type Source } from './aside';
import { beginSuccession } from './succession';

type OldAccount = Pick<Account, 'id' | 'name' | 'nameKey' | 'passwordHash' | 'generation'> & {
  bannedAt: string | null;
  /** 0 or 1. The first release had no bots. */
  bot?: number;
  admin?: number;
} & Partial<Pick<Account, 'oidc' | 'oidcKey' | 'recovery'>>;

interface Aside extends Record<Source, object[]> {
  Account: OldAccount[];
  Revocation: { key: string; at: string }[];
  Erasure: { playerId: string }[];
  Succession: { playerId: string; accountId: string }[];
  SignUpInvitation: OldInvitation[];
  AdminAct: (Omit<Prisma.AdminActModel, 'at'> & { at: string })[];
  WordRuling: OldRuling[];
  Restore: { from: number; to: number }[];
}

async function readAside(connection: Connection): Promise<Aside> {
  const aside: Aside = {
    Account: [],
    Revocation: [],
    Erasure: [],
    Succession: [],
    SignUpInvitation: [],
    AdminAct: [],
    WordRuling: [],
    Restore: [],
  };
  const rows = await connection
    .$queryRawUnsafe<{ source: Source; data: Uint8Array }[]>(
      `SELECT source, data FROM ${asideTable}`,
    )
    .catch((error: unknown) => {
      if (/no such table|doesn't exist/.test(String(error))) return [];
      throw error;
    });
  for (const { source, data } of rows)
    aside[source].push(JSON.parse(Buffer.from(data).toString()) as never);
  return aside;
}

async function eraseAgain(transaction: Connection, { Erasure }: Aside): Promise<void> {
  for (const some of chunksOf(Erasure.map(({ playerId }) => playerId))) {
    await transaction.account.deleteMany({ where: { id: { in: some } } });
    await transaction.erasure.deleteMany({ where: { playerId: { in: some } } });
    await transaction.erasure.createMany({
      data: some.map((playerId) => ({ playerId, done: false })),
    });
  }
}

/** Names may have changed hands, so all are given up before any is taken. */
async function renameAgain(transaction: Connection, pairs: [Account, OldAccount][]): Promise<void> {
  for (const [{ id }] of pairs) {
    await transaction.account.update({ where: { id }, data: { nameKey: `/${id}` } });
    await transaction.nameLook.deleteMany({ where: { playerId: id } });
  }
  for (const [restored, old] of pairs) {
    const isHeld = await transaction.account.findUnique({ where: { nameKey: old.nameKey } });
    const { id, name, nameKey } = isHeld ? restored : old;
    await transaction.account.update({ where: { id }, data: { name, nameKey } });
    await beginSuccession(transaction, id, id);
  }
}

/** A link that was undone, or a code that was used, must not let anybody in again. */
async function keepWaysIn(
  transaction: Connection,
  restored: Account,
  old: OldAccount,
): Promise<void> {
  const { id, oidc = null, oidcKey = null, recovery = null } = old;
  if (old.generation < restored.generation) return;
  if (oidcKey === restored.oidcKey && recovery === restored.recovery) return;
  if (oidcKey) await transaction.account.updateMany({ where: { oidcKey }, data: unlinked });
  await transaction.account.update({ where: { id }, data: { oidc, oidcKey, recovery } });
}

/** Gives the ids of the accounts that the backup lacks. */
async function updateAccounts(transaction: Connection, aside: Aside): Promise<Set<string>> {
  const lacking = new Set<string>();
  const renamed: [Account, OldAccount][] = [];
  for (const some of chunksOf(aside.Account)) {
    const found = await transaction.account.findMany({
      where: { id: { in: some.map(({ id }) => id) } },
    });
    for (const old of some) {
      const { id, passwordHash, generation, bannedAt } = old;
      const restored = found.find((account) => account.id === id);
      if (!restored) {
        lacking.add(id);
        continue;
      }
      await keepWaysIn(transaction, restored, old);
      const admin = Boolean(old.admin);
      if (admin !== restored.admin)
        await transaction.account.update({ where: { id }, data: { admin } });
      // Lifting a ban leaves the generation as it is.
      const isUnbanned = generation === restored.generation && restored.bannedAt && !bannedAt;
      if (generation <= restored.generation && !isUnbanned) continue;
      const data = { passwordHash, generation, bannedAt, bot: restored.bot || Boolean(old.bot) };
      await transaction.account.update({ where: { id }, data });
      if (data.bot !== restored.bot) {
        await beginSuccession(transaction, id, id);
        await transaction.recount.create({ data: { playerId: id } });
      }
      if (old.name !== restored.name) renamed.push([restored, old]);
    }
  }
  await renameAgain(transaction, renamed);
  return lacking;
}

async function takeOverAgain(
  transaction: Connection,
  takeovers: Aside['Succession'],
): Promise<void> {
  const known = await transaction.succession.findMany({
    where: { playerId: { in: takeovers.map(({ playerId }) => playerId) } },
  });
  const skipped = new Set(known.map(({ playerId }) => playerId));
  for (const { playerId, accountId } of takeovers)
    if (!skipped.has(playerId)) await beginSuccession(transaction, playerId, accountId);
}

/** The log goes on where it was, so a restore hides no act. */
async function logAgain(transaction: Connection, later: Aside['AdminAct']): Promise<void> {
  for (const { at, adminId, act, accountId, subject, key } of later) {
    const data = { at, adminId, act, accountId, subject, key };
    const where = key === null ? data : { key };
    if (!(await transaction.adminAct.findFirst({ where })))
      await transaction.adminAct.create({ data });
  }
}

async function apply(transaction: Connection, aside: Aside): Promise<void> {
  const [restore] = aside.Restore;
  if (!restore) return;
  await eraseAgain(transaction, aside);
  await spendAgain(transaction, aside.SignUpInvitation);
  const since = <Row extends { id: number; at: string }>(rows: Row[]): Row[] =>
    rows.filter(({ at }) => Date.parse(at) >= restore.from).sort((a, b) => a.id - b.id);
  const acts = since(aside.AdminAct);
  await logAgain(transaction, acts);
  await undoAgain(transaction, acts, aside.WordRuling);
  await ruleAgain(transaction, since(aside.WordRuling));
  const lacking = await updateAccounts(transaction, aside);

  // A guest who went into an account that the backup lacks is that guest again.
  const takeovers = aside.Succession.filter(({ playerId, accountId }) => playerId !== accountId);
  const isUndone = ({ accountId }: { accountId: string }): boolean => lacking.has(accountId);
  const revived = new Set([...lacking, ...takeovers.filter(isUndone).map((one) => one.playerId)]);
  await takeOverAgain(
    transaction,
    takeovers.filter((one) => !isUndone(one)),
  );

  const keys = [
    signInsKey(everybody, restore.from, restore.to),
    ...[...lacking].map((id) => signInsKey(id, 0, restore.to)),
  ];
  const revocations = [
    ...aside.Revocation.filter(({ key }) => !revived.has(playerIn(key))),
    ...keys.map((key) => ({ key, at: new Date() })),
  ];
  for (const data of chunksOf(revocations)) {
    await transaction.revocation.deleteMany({ where: { key: { in: data.map(({ key }) => key) } } });
    await transaction.revocation.createMany({ data });
  }
}

/** Lays what a restore has set aside over the backup's accounts, once. */
export async function bringAccountsBack({ database, write }: Archive): Promise<void> {
  if ((await readAside(database)).Restore.length === 0) return;
  await write(async (transaction) => {
    await apply(transaction, await readAside(transaction));
    await transaction.$executeRawUnsafe(`DELETE FROM ${asideTable}`);
  });
}
