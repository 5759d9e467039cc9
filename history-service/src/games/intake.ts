import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import { errorCode } from '@reverse-hangman/shared/node/startup-error';
import type { Database } from '../database/database';
import { packReplay } from './replay';

const uniqueViolation = 'P2002';

/** Stores a finished game in one transaction. False, with nothing changed, if it is there already. */
export async function storeGame(database: Database, record: GameRecord): Promise<boolean> {
  const { summary, listed, dictionary } = record;
  const playerIds = new Set(summary.seats.flatMap((team) => team.players.map(({ id }) => id)));
  const rounds = record.rounds.map((round, index) => ({ ...round, dictionary, number: index + 1 }));
  try {
    await database.game.create({
      select: { id: true },
      data: {
        id: summary.id,
        kind: summary.kind,
        listed,
        finishedAt: summary.finishedAt,
        summary: JSON.stringify(summary),
        replay: packReplay(record.replay),
        participants: { createMany: { data: [...playerIds].map((playerId) => ({ playerId })) } },
        rounds: { createMany: { data: rounds } },
      },
    });
    return true;
  } catch (error) {
    if (errorCode(error) === uniqueViolation) return false;
    throw error;
  }
}
