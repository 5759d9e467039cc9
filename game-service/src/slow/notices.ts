// What the players of a slow game are told. Each step is safe to repeat.
import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { GameResult } from '@reverse-hangman/shared/contracts/game';
import type { Notice } from '@reverse-hangman/shared/contracts/notice';
import { playersToMove } from '../engine/status';
import type { Notices } from '../notices/notices';
import type { Clock, StoredGame } from '../store/store';

type GameOver = Extract<Notice, { type: 'game-over' }>;

interface Addressee {
  playerId: string;
  seat: Seat;
  about: Pick<GameOver, 'gameId' | 'kind' | 'from'>;
}

export interface SlowNotices {
  /** From those who cannot move. */
  withdraw(game: StoredGame): Promise<void>;
  /** From those who can move, and may still have the warning of an earlier clock. */
  withdrawWarning(game: StoredGame): Promise<void>;
  /** Those who can move get each type once for each clock. */
  remind(type: 'your-turn' | 'time-low', game: StoredGame, clock: Clock): Promise<void>;
  /** For all but the player whose move ended it. */
  gameOver(game: StoredGame, result: GameResult, moverId: string | null): Promise<void>;
}

const everybodyIn = ({ id: gameId, kind, seats }: StoredGame): Addressee[] =>
  seats.flatMap(({ players }, seat) => {
    const from = seats[(seat + 1) % seats.length]?.players[0];
    if (!from) return [];
    return players.map(({ id }) => ({ playerId: id, seat, about: { gameId, kind, from } }));
  });

const moversIn = (game: StoredGame): Addressee[] =>
  everybodyIn(game).filter(({ seat }) => playersToMove(game).includes(seat));

function outcomeFor(seat: Seat, { winners, reason }: GameResult): GameOver['outcome'] {
  if (reason === 'called-off') return reason;
  if (winners.length === 0) return 'draw';
  return winners.includes(seat) ? 'win' : 'loss';
}

export const slowNotices = (notices: Notices): SlowNotices => ({
  async withdraw(game) {
    for (const { playerId, seat } of everybodyIn(game)) {
      if (playersToMove(game).includes(seat)) continue;
      await notices.withdraw(playerId, `turn-${game.id}`);
      await notices.withdraw(playerId, `low-${game.id}`);
    }
  },

  async withdrawWarning(game) {
    for (const { playerId } of moversIn(game)) await notices.withdraw(playerId, `low-${game.id}`);
  },

  async remind(type, game, clock) {
    const id = `${type === 'your-turn' ? 'turn' : 'low'}-${game.id}`;
    const time = { deadline: new Date(clock.deadline).toISOString(), downtimeMs: game.downtimeMs };
    for (const { playerId, about } of moversIn(game))
      await notices.send(playerId, { ...about, ...time, id, type }, clock.turn);
  },

  async gameOver(game, result, moverId) {
    const notice = { id: `over-${game.id}`, type: 'game-over' } as const;
    for (const { playerId, seat, about } of everybodyIn(game)) {
      if (playerId === moverId) continue;
      await notices.send(playerId, { ...about, ...notice, outcome: outcomeFor(seat, result) });
    }
  },
});
