import type { MoveEnvelope } from '@reverse-hangman/shared/contracts/game';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { orThrow } from '@reverse-hangman/shared/result';
import { hasCode } from '../has-code';
import type { GameStore, StoredGame } from '../store/store';
import type { Turn } from './judge';
import type { Referee } from './referee';
import { requireGame } from './require-game';
import { firstSeatOf, seatFor } from './seats';
import type { Timekeeper } from './timekeeper';
import { requireTurn } from './turn';

/** How a move arrived. */
export interface Sending {
  /** One that this player has used in this game before is answered without moving again. */
  key?: string;
  address?: string;
}

/** Makes a player's move once for each key, on the latest game, whatever comes in between. */
type MakeMove = (
  id: string,
  player: Player,
  move: MoveEnvelope,
  sending: Sending,
) => Promise<StoredGame>;

export function moveMaker(store: GameStore, referee: Referee, timekeeper: Timekeeper): MakeMove {
  /** A move that fails through an outage of ours costs no time. */
  async function apply(game: StoredGame, turn: Turn): Promise<StoredGame | null> {
    try {
      return await referee.apply(game, turn);
    } catch (error) {
      if (hasCode(error, 'service-unavailable') && game.clock) await referee.restartClock(game);
      throw error;
    }
  }

  const makeMove: MakeMove = async (id, player, envelope, sending) => {
    const { turn: meant, seat: named, ...move } = envelope;
    const key = sending.key === undefined ? null : `${player.id} ${sending.key}`;
    // In this order: a key that another replica stores after both reads makes the save fail.
    const [loaded, isRepeated] = await Promise.all([
      requireGame(store, id),
      key !== null && store.hasKey(id, key),
    ]);
    if (isRepeated) return requireGame(store, id);
    // Moves that stand in line must not keep the clock waiting behind them.
    const game = await timekeeper.enforceDeadline(loaded);
    if (!game) return makeMove(id, player, envelope, sending);

    orThrow(firstSeatOf(game, player));
    requireTurn(game, meant);
    const seat = orThrow(seatFor(game, player, envelope));
    const turn = { seat, playerId: player.id, move, key, address: sending.address };
    return (await apply(game, turn)) ?? makeMove(id, player, envelope, sending);
  };

  return makeMove;
}
