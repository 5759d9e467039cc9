import type { Profile } from '@reverse-hangman/shared/contracts/ratings';
import type { Archive } from '../games/archive';
import { gameText, readGame } from '../games/queries';

const gamesAtOnce = 200;

async function* gameIdsOf({ database }: Archive, playerId: string): AsyncGenerator<string> {
  let last: { finishedAt: Date; gameId: string } | undefined;
  do {
    const rows = await database.seat.findMany({
      select: { finishedAt: true, gameId: true },
      where: {
        playerId,
        own: true,
        finishedAt: { gte: last?.finishedAt },
        NOT: last && { finishedAt: last.finishedAt, gameId: { lte: last.gameId } },
      },
      orderBy: [{ finishedAt: 'asc' }, { gameId: 'asc' }],
      take: gamesAtOnce,
    });
    yield* rows.map(({ gameId }) => gameId);
    last = rows[gamesAtOnce - 1];
  } while (last);
}

/** All that is kept of a player but their password's hash, as pieces of JSON. */
export async function* myData(
  archive: Archive,
  fields: { account: Profile } & Record<string, unknown>,
  fromNeighbours: Record<'lists' | 'challenges', AsyncIterable<string> | undefined>,
): AsyncGenerator<string> {
  const { account } = fields;
  yield `${JSON.stringify(fields).slice(0, -1)},`;
  for (const [name, text] of Object.entries(fromNeighbours)) {
    if (!text) continue;
    yield `"${name}":`;
    yield* text;
    yield ',';
  }
  yield '"games":[';
  let separator = '\n';
  for await (const id of gameIdsOf(archive, account.id)) {
    yield separator;
    yield* gameText(await readGame(archive, id, account.id));
    separator = ',\n';
  }
  yield '\n]}\n';
}
