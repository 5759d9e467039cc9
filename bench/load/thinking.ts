import type { Api } from '@reverse-hangman/shared/client/api';
import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type { Level } from '@reverse-hangman/shared/games/levels';
import { seededRandom, type Random } from '../../game-service/src/games/random';
import { plainMove, type Started } from '../server-process';
import { newGuest } from './ours';
import { drawWord } from './script';

export async function playComputer(api: Api, level: Level, random: Random): Promise<void> {
  let game = await api('POST /games', {
    body: { kind: 'reverse-hangman', opponent: 'computer', level },
  });
  while (game.status === 'playing') {
    const move = plainMove(game as GameOf<'reverse-hangman'>);
    game = await api('POST /games/:id/moves', {
      id: game.id,
      body: move.type === 'word' ? { type: 'word', word: drawWord(random) } : move,
      key: String(game.version),
    });
  }
}

/** Plays `expert` and asks for boards, both without a pause. Gives the function that ends it. */
export async function keepThinking(
  server: Started,
): Promise<() => Promise<{ matches: number; boards: number }>> {
  const api = server.api(await newGuest(server));
  const random = seededRandom(2);
  const ending = new AbortController();

  async function repeat(work: () => Promise<unknown>): Promise<number> {
    let done = 0;
    for (; !ending.signal.aborted; done++) await work();
    return done;
  }
  const matches = repeat(() => playComputer(api, 'expert', random));
  const boards = repeat(() =>
    api('POST /hashi/boards', { body: { width: 30, height: 30, difficulty: 'hard', count: 1 } }),
  );

  return async () => {
    ending.abort();
    return { matches: await matches, boards: await boards };
  };
}
