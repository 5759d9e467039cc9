import { ProblemError } from '@reverse-hangman/shared/problems';
import type { GameStore, StoredGame } from '../store/store';

export async function requireGame(store: GameStore, id: string): Promise<StoredGame> {
  const game = await store.load(id);
  if (game) return game;
  throw new ProblemError(
    'not-found',
    'There is no live game with this id. A finished one is in the history.',
  );
}
