import { promisify } from 'node:util';
import { deflateRaw } from 'node:zlib';
import type { GameResult } from '@reverse-hangman/shared/contracts/game';
import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import { pack } from '@reverse-hangman/shared/node/packing';
import type { StoredMove, StoredReplay } from '@reverse-hangman/shared/replay';
import { games } from '../games/registry';
import { mapInSlices } from '../in-slices';
import type { StoredGame } from '../store/store';
import { dictionaryIn, publicSettings, usesUpload } from './settings';

/** Up to here, packing is quicker than asking another thread to. */
const packedAtOnce = 200;

async function packReplay(replay: StoredReplay): Promise<Buffer> {
  if (replay.moves.length <= packedAtOnce) return pack(replay);
  const pieces = await mapInSlices(replay.moves.entries(), ([index, move]) =>
    Buffer.from((index > 0 ? ',' : '') + JSON.stringify(move)),
  );
  const start = Buffer.from(`{"opening":${JSON.stringify(replay.opening)},"moves":[`);
  return promisify(deflateRaw)(Buffer.concat([start, ...pieces, Buffer.from(']}')]));
}

export async function recordOf(
  game: StoredGame,
  result: GameResult,
  moves: StoredMove[],
): Promise<GameRecord> {
  const { id, kind, opponent, ranked, listed, daily, challenge, settings, seats, opening } = game;
  const { score, board, rounds: played, solves, tooFast } = games[kind].facts(game.state, seats);
  const rounds = result.reason === 'called-off' ? [] : played;
  const startedAt = new Date(game.startedAt).toISOString();
  const finishedAt = new Date(game.updatedAt).toISOString();
  return {
    summary: {
      id,
      kind,
      opponent,
      ranked,
      days: game.days,
      daily,
      ...(challenge && {
        challenge: {
          code: challenge.code,
          number: challenge.number,
          wordCount: challenge.wordCount,
        },
      }),
      settings: publicSettings(settings),
      seats,
      startedAt,
      finishedAt,
      result,
      score,
      ...(board && { board }),
    },
    listed,
    dictionary: dictionaryIn(settings),
    replay: (await packReplay({ opening, moves })).toString('base64'),
    rounds:
      usesUpload(settings) || challenge?.fromList
        ? rounds.map((round) => ({ ...round, listable: false }))
        : rounds,
    solves,
    ...(tooFast && { tooFast }),
    ...(challenge && {
      challenge: { makerId: challenge.makerId, wordmasterId: challenge.wordmasterId },
    }),
  };
}
