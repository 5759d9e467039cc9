// Invitations to sign up. A code has 128 random bits, so a plain hash is enough to keep of it.
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import type {
  IssuedSignUpInvitation,
  NewSignUpInvitation,
  SignUpInvitation,
} from '@reverse-hangman/shared/contracts/sign-up';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';
import type { Range } from '@reverse-hangman/shared/node/paging';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { logAct } from '../admin/acts';
import type { Prisma } from '../database/database';
import type { Archive } from '../games/archive';

type Row = Prisma.SignUpInvitationModel;

export const codeBytes = 16;

export const hashOf = (code: string): string => createHash('sha256').update(code).digest('hex');

export function statusOf(row: Row, now: number): SignUpInvitation['status'] {
  if (row.withdrawnAt) return 'withdrawn';
  if (row.usesLeft <= 0) return 'used';
  return row.expiresAt.getTime() <= now ? 'expired' : 'open';
}

const present = (row: Row, now: number): SignUpInvitation => ({
  id: row.id,
  note: row.note,
  uses: row.uses,
  usesLeft: row.usesLeft,
  status: statusOf(row, now),
  byCommand: row.byCommand,
  createdAt: row.createdAt.toISOString(),
  expiresAt: row.expiresAt.toISOString(),
});

/** `adminId` is null for the host's command. A `code` that is known gives its invitation again. */
export function invite(
  { write, now }: Archive,
  adminId: string | null,
  { note, uses, days }: NewSignUpInvitation,
  code: string = randomBytes(codeBytes).toString('hex'),
): Promise<IssuedSignUpInvitation> {
  return write(async (transaction) => {
    const [at, hash] = [now(), hashOf(code)];
    const earlier = await transaction.signUpInvitation.findUnique({ where: { hash } });
    if (earlier) return { ...present(earlier, at), code };

    const made = await transaction.signUpInvitation.create({
      data: {
        id: randomUUID(),
        hash,
        note,
        uses,
        usesLeft: uses,
        byCommand: adminId === null,
        createdAt: new Date(at),
        expiresAt: new Date(at + days * dayMs),
      },
    });
    await logAct(transaction, { adminId, at, act: 'invite' }, { text: note });
    return { ...present(made, at), code };
  });
}

export async function listInvitations(
  { database, now }: Archive,
  range: Range,
): Promise<SignUpInvitation[]> {
  const rows = await database.signUpInvitation.findMany({
    orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
    ...range,
  });
  return rows.map((row) => present(row, now()));
}

export const withdraw = ({ write, now }: Archive, adminId: string, id: string): Promise<void> =>
  write(async (transaction) => {
    const row = await transaction.signUpInvitation.findUnique({ where: { id } });
    if (!row) throw new ProblemError('not-found', 'There is no such invitation.');
    if (row.withdrawnAt) return;
    const at = now();
    await transaction.signUpInvitation.update({
      where: { id },
      data: { withdrawnAt: new Date(at) },
    });
    await logAct(transaction, { adminId, at, act: 'withdraw-invitation' }, { text: row.note });
  });

export async function forgetOldInvitations({ database, now }: Archive): Promise<void> {
  const where = { expiresAt: { lt: new Date(now() - limits.signUpKeptDays * dayMs) } };
  if (await database.signUpInvitation.findFirst({ where }))
    await database.signUpInvitation.deleteMany({ where });
}
