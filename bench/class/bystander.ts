import { setTimeout as sleep } from 'node:timers/promises';
import type { Game, GameOf, Move, NewGameInput } from '@reverse-hangman/shared/contracts/game';
import { newGuest } from '../load/ours';
import { plainMove, type Started } from '../server-process';

/** In milliseconds. A guess needs the main thread alone, and a letter in Ghost a verdict too. */
export interface Waits {
  guesses: number[];
  letters: number[];
}

export interface Bystander {
  /** Since the last reading. */
  read(): Waits;
  /** Gives the number of moves that failed. */
  stop(): Promise<number>;
}

const pauseMs = 100;

const spellGhost = (game: Game): Move => ({
  type: 'letter',
  letter: 'ghost'.charAt((game as GameOf<'ghost'>).view.fragment.length),
});

/** Somebody at the same address who is in the middle of two games, and keeps moving in both. */
export async function startBystander(server: Started): Promise<Bystander> {
  const api = server.api(await newGuest(server));
  const ending = new AbortController();
  let waits: Waits = { guesses: [], letters: [] };
  let failures = 0;

  async function keepPlaying(
    sort: keyof Waits,
    kind: NewGameInput['kind'],
    choose: (game: Game) => Move,
  ): Promise<{ playing: Promise<void> }> {
    const begin = (): Promise<Game> =>
      api('POST /games', { body: { kind, opponent: 'local', settings: { rounds: 20 } } });
    const move = (game: Game): Promise<Game> =>
      api('POST /games/:id/moves', {
        id: game.id,
        body: { ...choose(game), seat: game.toMove[0] },
        key: String(game.version),
      });

    // The first move loads the dictionary.
    let game = await move(await begin());
    async function play(): Promise<void> {
      while (!ending.signal.aborted) {
        await sleep(pauseMs);
        if (game.status === 'over') game = await begin();
        const before = performance.now();
        game = await move(game).catch(() => (failures++, game));
        waits[sort].push(performance.now() - before);
      }
    }
    return { playing: play() };
  }

  function guess(game: Game): Move {
    const move = plainMove(game as GameOf<'reverse-hangman'>);
    const hand = game.toMove[0] === 0 ? 'rock' : 'paper';
    return move.type === 'tiebreak' ? { type: 'tiebreak', move: { type: 'throw', hand } } : move;
  }
  const games = [
    await keepPlaying('guesses', 'reverse-hangman', guess),
    await keepPlaying('letters', 'ghost', spellGhost),
  ];

  return {
    read() {
      const read = waits;
      waits = { guesses: [], letters: [] };
      return read;
    },
    async stop() {
      ending.abort();
      await Promise.all(games.map(({ playing }) => playing));
      return failures;
    },
  };
}
