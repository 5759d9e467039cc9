// The admins' side of reports.
import type { ThingRef } from '@reverse-hangman/shared/contracts/moderation';
import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { About, Remedy, Report } from '@reverse-hangman/shared/contracts/report';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';
import { pageUpTo, positionIn } from '@reverse-hangman/shared/node/paging';
import { ProblemError } from '@reverse-hangman/shared/problems';
import * as z from 'zod';
import { playerOf } from '../accounts/player';
import { takeGuestName } from '../admin/guest-names';
import type { AdminParts } from '../admin/parts';
import type { Acting } from '../admin/router';
import { closeThing } from '../admin/things';
import { ruleOnWord } from '../admin/words';
import type { Account, Connection, Prisma } from '../database/database';
import type { Archive } from '../games/archive';

type Row = Prisma.ReportModel;

/** An account is not renamed by a click, since its owner could not sign in without being told. */
function remediesFor({ about }: Row, account: Account | null | undefined): Remedy[] {
  if (about === 'word') return ['dismiss', 'allow'];
  if (about === 'meaning') return ['dismiss', 'hide-meaning', 'block'];
  const ban: Remedy[] = account && !account.admin && !account.bannedAt ? ['ban'] : [];
  if (about !== 'name') return ['dismiss', 'close', ...ban];
  return account ? ['dismiss', ...ban] : ['dismiss', 'take-name'];
}

function ownerOf({ ownerId: id, guestName: name }: Row, account?: Account): Player | null {
  if (account) return playerOf(account);
  return id !== null && name !== null ? { id, name, guest: true } : null;
}

export async function listReports(
  connection: Connection,
  { cursor, limit }: PageQuery,
): Promise<Page<Report>> {
  const rows = await connection.report.findMany({
    where: { settledAt: null, id: { gt: positionIn(z.int32(), cursor) } },
    include: { complaints: { orderBy: { at: 'asc' } } },
    orderBy: { id: 'asc' },
    take: limit + 1,
  });
  const accounts = await connection.account.findMany({
    where: { id: { in: rows.flatMap(({ ownerId }) => ownerId ?? []) } },
  });
  const reports = rows.map((row): Report => {
    const { id, at, about, text, word, dictionary, complaints } = row;
    const account = accounts.find((one) => one.id === row.ownerId);
    return {
      id,
      at: at.toISOString(),
      about: about as About,
      text,
      word,
      dictionary,
      owner: ownerOf(row, account),
      reporters: complaints.length,
      comments: complaints.map(({ comment }) => comment).filter(Boolean),
      remedies: remediesFor(row, account),
    };
  });
  return pageUpTo(limit, reports, ({ id }) => id);
}

/** Each step is safe to repeat. */
async function apply(parts: AdminParts, row: Row, remedy: Remedy, acting: Acting): Promise<void> {
  const { ownerId, placeType, placeId, dictionary, word } = row;
  if (remedy === 'dismiss') return;
  if (remedy === 'allow' || remedy === 'block' || remedy === 'hide-meaning') {
    if (dictionary && word)
      await ruleOnWord(parts, { dictionary, word, ruling: remedy }, acting.log);
    return;
  }
  if (placeId) await closeThing(parts, { type: placeType, id: placeId } as ThingRef, acting.log);
  if (ownerId && remedy === 'take-name') await takeGuestName(parts, ownerId, acting.log);
  if (ownerId && remedy === 'ban') await acting.accounts.ban({ id: ownerId });
}

/** Gives the remedy that holds, which is another admin's if they were first. */
export async function settle(
  parts: AdminParts,
  id: number,
  remedy: Remedy,
  acting: Acting,
): Promise<Remedy> {
  const { database, write, now } = parts.archive;
  const row = await database.report.findUnique({ where: { id } });
  if (!row) throw new ProblemError('not-found', 'There is no such report.');
  if (row.remedy) return row.remedy as Remedy;

  const account = await database.account.findUnique({ where: { id: row.ownerId ?? '' } });
  // Another report may have had them banned since this one was listed.
  const offered = remediesFor(row, account && { ...account, bannedAt: null });
  if (!offered.includes(remedy))
    throw new ProblemError('invalid-request', `remedy: must be one of ${offered.join(', ')}.`);

  await apply(parts, row, remedy, acting);
  await write(async (transaction) => {
    await transaction.report.updateMany({
      where: { id },
      data: { settledAt: new Date(now()), remedy },
    });
    await acting.log(
      remedy === 'dismiss' ? 'dismiss-report' : 'uphold-report',
      { text: row.word ?? row.text, accountId: account?.id, key: `report ${row.key} ${id}` },
      transaction,
    );
  });
  return remedy;
}

export async function forgetOldReports({ database, now }: Archive): Promise<void> {
  const where = { settledAt: { lt: new Date(now() - limits.settledReportDays * dayMs) } };
  if (await database.report.findFirst({ where })) await database.report.deleteMany({ where });
}
