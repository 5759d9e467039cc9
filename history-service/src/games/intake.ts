import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import { eraseFromGame } from '../accounts/erasure';
import { isDuplicate, type Database, type Prisma } from '../database/database';
import { rateGame } from '../ratings/update';
import { packReplay } from './replay';

const playerIdsIn = ({ summary }: GameRecord): string[] => [
  ...new Set(summary.seats.flatMap((team) => team.players.map(({ id }) => id))),
];

async function insert(transaction: Prisma.TransactionClient, record: GameRecord): Promise<void> {
  const { summary, listed, dictionary } = record;
  const rounds = record.rounds.map(({ guesses, ...round }, index) => ({
    ...round,
    firstLetter: guesses[0]?.letter ?? null,
    dictionary,
    number: index + 1,
  }));
  await transaction.game.create({
    select: { id: true },
    data: {
      id: summary.id,
      kind: summary.kind,
      listed,
      finishedAt: summary.finishedAt,
      summary: JSON.stringify(summary),
      replay: packReplay(record.replay),
      participants: { createMany: { data: playerIdsIn(record).map((playerId) => ({ playerId })) } },
      rounds: { createMany: { data: rounds } },
    },
  });
  if (summary.ranked) await rateGame(transaction, summary);
}

const hasGame = async (database: Database, id: string): Promise<boolean> =>
  (await database.game.count({ where: { id } })) > 0;

/**
 * Stores a finished game and moves its ratings, in one transaction. False, with nothing changed, if
 * it is there already.
 */
export async function storeGame(database: Database, record: GameRecord): Promise<boolean> {
  const { id } = record.summary;
  let stored = true;
  try {
    await database.$transaction((transaction) => insert(transaction, record));
  } catch (error) {
    if (!isDuplicate(error) || !(await hasGame(database, id))) throw error;
    stored = false;
  }
  await eraseFromGame(database, id, playerIdsIn(record));
  return stored;
}
