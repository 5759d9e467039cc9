// Follows a tournament's games: tells their players, and writes their results.
import type { GameResult } from '@reverse-hangman/shared/contracts/game';
import type { Job } from '@reverse-hangman/shared/node/job';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { subscribe } from '../events/subscribe';
import type { Notices } from '../notices/notices';
import type { GameEvent, Store } from '../store/store';
import type { Outcome, Pair, Pairing } from './arena';
import { wasAbsent } from './attendance';
import type { Keeper } from './keeper';
import { originType } from './tournament';

interface ScoringParts {
  store: Store;
  keeper: Keeper;
  notices: Notices;
  logger: Logger;
}

const noticeIdOf = (gameId: string): string => `paired-${gameId}`;

function outcomesOf({ winners }: GameResult): Pair<Outcome> {
  if (winners.length !== 1) return ['draw', 'draw'];
  return winners[0] === 0 ? ['win', 'loss'] : ['loss', 'win'];
}

export function startScoring({ store, keeper, notices, logger }: ScoringParts): Job {
  /** Null once its result is in. */
  async function pairingOf(code: string, gameId: string): Promise<Pairing | null> {
    const rows = (await keeper.read(code))?.arena.values() ?? [];
    const keys = [...rows].find(({ game }) => game?.gameId === gameId)?.game?.keys;
    return keys ? { gameId, keys } : null;
  }

  async function onBegun(code: string, pairing: Pairing): Promise<void> {
    const { gameId } = pairing;
    const game = await store.games.load(gameId);
    const [first, second] = game?.seats.flatMap(({ players }) => players) ?? [];
    if (game && first && second) {
      const notice = { id: noticeIdOf(gameId), gameId, kind: game.kind, tournamentCode: code };
      await Promise.all([
        notices.send(first.id, { ...notice, type: 'paired', from: second }),
        notices.send(second.id, { ...notice, type: 'paired', from: first }),
      ]);
    }
    await keeper.note(code, { type: 'begun', ...pairing });
  }

  async function onEnded(
    code: string,
    pairing: Pairing,
    { at, result }: GameEvent & { type: 'ended' },
  ): Promise<void> {
    const { gameId, keys } = pairing;
    const [game, moves] = await Promise.all([
      store.games.load(gameId),
      store.games.movesOf(gameId),
    ]);
    const ending = { missed: game?.missed ?? [], moves, winners: result.winners };
    const absent = keys.filter((_key, seat) => wasAbsent(seat, ending));
    await keeper.change(code, ({ endsAt }) => {
      const outcomes = at < endsAt ? outcomesOf(result) : null;
      return { entries: [{ type: 'ended', ...pairing, at, outcomes, absent }] };
    });
  }

  return subscribe(store, logger, {
    name: 'tournaments',
    types: ['begun', 'ended'],
    origin: originType,
    async handle(event) {
      const { gameId, origin, playerIds } = event;
      const code = origin?.id ?? '';
      const pairing = await pairingOf(code, gameId);
      if (event.type === 'begun') return pairing ? onBegun(code, pairing) : undefined;
      await Promise.all(playerIds.flat().map((id) => notices.withdraw(id, noticeIdOf(gameId))));
      if (pairing) await onEnded(code, pairing, event);
    },
  });
}
