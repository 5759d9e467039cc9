// The players' side of reports.
import { createHash } from 'node:crypto';
import type { About, OwnReport } from '@reverse-hangman/shared/contracts/report';
import { limits } from '@reverse-hangman/shared/limits';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Connection } from '../database/database';
import type { Archive } from '../games/archive';

/** What is reported, as the server has found it. */
export interface Evidence {
  about: About;
  text: string;
  word?: string;
  dictionary?: string;
  placeType?: string;
  placeId?: string;
  ownerId?: string;
  guestName?: string;
}

export const countOpenReports = (connection: Connection): Promise<number> =>
  connection.report.count({ where: { settledAt: null } });

/** Complaints of the same text make one report, and one that was settled does not come back. */
export function fileComplaint(
  { write, now }: Archive,
  evidence: Evidence,
  { playerId, comment }: { playerId: string; comment: string },
): Promise<void> {
  const key = createHash('sha256').update(JSON.stringify(evidence)).digest('hex');
  const at = new Date(now());
  return write(async (transaction) => {
    const known = await transaction.report.findUnique({
      where: { key },
      include: { complaints: true },
    });
    if (!known && (await countOpenReports(transaction)) >= limits.openReports) {
      throw new ProblemError('rate-limited', 'Too many reports are waiting. Try again later.', {
        retryAfterSeconds: 3600,
      });
    }
    const others = known?.complaints ?? [];
    if (known?.settledAt || others.length >= limits.reporters) return;
    if (others.some((other) => other.playerId === playerId)) return;
    const { id } = known ?? (await transaction.report.create({ data: { ...evidence, key, at } }));
    await transaction.complaint.create({ data: { reportId: id, playerId, at, comment } });
  });
}

export async function complaintsOf(connection: Connection, playerId: string): Promise<OwnReport[]> {
  const rows = await connection.complaint.findMany({
    where: { playerId },
    include: { report: true },
  });
  return rows.map(({ at, report, comment }) => ({
    at: at.toISOString(),
    about: report.about as About,
    comment,
  }));
}

/** Gives a guest's complaints, and the reports about them, to the account that has taken them over. */
export async function passOnReports(
  transaction: Connection,
  guestId: string,
  accountId: string,
): Promise<void> {
  await transaction.complaint.deleteMany({
    where: { playerId: guestId, report: { complaints: { some: { playerId: accountId } } } },
  });
  await transaction.complaint.updateMany({
    where: { playerId: guestId },
    data: { playerId: accountId },
  });
  await transaction.report.updateMany({
    where: { ownerId: guestId },
    data: { ownerId: accountId },
  });
}

export async function eraseReports(connection: Connection, playerId: string): Promise<void> {
  await connection.complaint.deleteMany({ where: { playerId } });
  await connection.report.deleteMany({ where: { ownerId: playerId } });
}
