import type { Connection } from '../database/database';

/** A row of the database that a restore has replaced. */
export interface OldInvitation {
  id: string;
  usesLeft: number;
  withdrawnAt: string | null;
}

/** A restore must not give an invitation its uses back, or undo its withdrawal. */
export async function spendAgain(transaction: Connection, old: OldInvitation[]): Promise<void> {
  for (const { id, usesLeft, withdrawnAt } of old) {
    await transaction.signUpInvitation.updateMany({
      where: { id, usesLeft: { gte: usesLeft } },
      data: { usesLeft, ...(withdrawnAt && { withdrawnAt }) },
    });
  }
}
