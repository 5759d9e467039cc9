// Which games a bot had a part in. They stay out of everybody's statistics.
import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import { successorsOf } from '../accounts/succession';
import { chunksOf, type Connection } from '../database/database';
import { idsByPosition, nobody } from './rows';

type Played = Pick<GameRecord, 'summary' | 'challenge'>;

/** Who chose a challenge's word has no seat in its games. */
const idsIn = ({ summary, challenge }: Played): string[] => [
  ...idsByPosition(summary),
  challenge?.wordmasterId ?? nobody,
];

/**
 * Gives the test for these games. A record lacks a mark that the host has set since its game began,
 * and only the record knows of a bot that has been deleted.
 */
export async function botTestFor(
  connection: Connection,
  records: Played[],
): Promise<(record: Played) => boolean> {
  const bots = new Set<string>();
  for (const ids of chunksOf([...new Set(records.flatMap(idsIn))])) {
    const where = { id: { in: ids }, bot: true };
    for (const { id } of await connection.account.findMany({ where, select: { id: true } }))
      bots.add(id);
    for (const [id, account] of await successorsOf(connection, ids)) if (account?.bot) bots.add(id);
  }
  return (record) =>
    idsIn(record).some((id) => bots.has(id)) ||
    record.summary.seats.some(({ players }) => players.some(({ bot }) => bot));
}
