import { randomUUID } from 'node:crypto';
import type { GameSummary } from '@reverse-hangman/shared/contracts/history';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { replaceInReplay } from '../games/replay';
import type { WholeGame } from '../games/stored-game';

export const reseated = (summary: GameSummary, playerId: string, other: Player): GameSummary => ({
  ...summary,
  seats: summary.seats.map((team) => ({
    ...team,
    players: team.players.map((one) => (one.id === playerId ? other : one)),
  })),
});

/** The game as if `other` had played the player's part. It is filed under neither. */
async function recast(game: WholeGame, playerId: string, other: Player): Promise<WholeGame> {
  const swapped = <Data>(data: Data): Data =>
    JSON.parse(JSON.stringify(data).replaceAll(`"${playerId}"`, `"${other.id}"`)) as Data;
  const { summary, rounds, solves } = game;
  return {
    ...game,
    ...swapped({ summary: reseated(summary, playerId, other), rounds, solves }),
    players: game.players.filter((id) => id !== playerId),
    replay: await replaceInReplay(game.replay, `"${playerId}"`, `"${other.id}"`),
  };
}

/**
 * Gives a player no name, and an id that is theirs in this game alone, so that games cannot be tied
 * to the person or to each other.
 */
export const anonymise = (game: WholeGame, playerId: string): Promise<WholeGame> =>
  recast(game, playerId, { id: randomUUID(), name: 'Anonymous', guest: true });

/** Nobody plays two parts: where the account has one of its own, the guest's becomes anonymous. */
export async function handOver(
  game: WholeGame,
  playerId: string,
  account: Player,
): Promise<WholeGame> {
  if (account.id === playerId)
    return { ...game, summary: reseated(game.summary, playerId, account) };
  if (game.players.includes(account.id)) return anonymise(game, playerId);
  const handed = await recast(game, playerId, account);
  return { ...handed, players: [...handed.players, account.id] };
}
