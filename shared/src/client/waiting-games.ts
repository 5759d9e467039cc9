import type { Game } from '../contracts/game';
import { limits } from '../limits';
import type { Api } from './api';

export type WaitingGame = Game & { deadline: string };

const isWaiting = (game: Game): game is WaitingGame => game.days !== null && game.deadline !== null;

/** The slow games in which it is the caller's turn, the most urgent first. */
export async function waitingGames(api: Api): Promise<WaitingGame[]> {
  const games: WaitingGame[] = [];
  let cursor: string | undefined;
  do {
    const query = { turn: 'mine', limit: limits.pageSize, cursor } as const;
    const { items, next } = await api('GET /games', { query });
    games.push(...items.filter(isWaiting));
    cursor = next ?? undefined;
  } while (cursor);
  return games.toSorted((one, other) => one.deadline.localeCompare(other.deadline));
}
