import type { Api } from '@reverse-hangman/shared/client/api';
import type { Game, GameOf, Move, NewGameInput } from '@reverse-hangman/shared/contracts/game';
import { limits } from '@reverse-hangman/shared/limits';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { plainMove } from '../server-process';
import type { Scenario, Trial } from './trial';

/** Moves until the server says that the game has had all its moves. */
export async function untilFull(move: (number: number) => Promise<unknown>): Promise<void> {
  try {
    for (let number = 0; ; number++) await move(number);
  } catch (error) {
    if (!(error instanceof ProblemError && error.code === 'too-large')) throw error;
  }
}

interface LongGame {
  label: string;
  request: Omit<NewGameInput, 'opponent'>;
  choose: (game: Game) => Move;
}

/** On one device, to its end or to the limit of moves. */
async function playOut(
  trial: Trial,
  api: Api,
  { label, request, choose }: LongGame,
): Promise<Game> {
  let game = await api('POST /games', { body: { ...request, opponent: 'local' } });
  await trial.time(label, async () => {
    while (game.status === 'playing') {
      const move = game.version < limits.movesPerGame ? choose(game) : { type: 'resign' as const };
      const key = String(game.version).padStart(limits.idempotencyKeyLength, 'k');
      game = await api('POST /games/:id/moves', {
        id: game.id,
        body: { ...move, seat: game.toMove[0] },
        key,
      });
    }
  });
  await trial.time(`… the replay of ${label}`, () => api('GET /history/:id', { id: game.id }));
  trial.weigh(label, game);
  return game;
}

const asMatch = (game: Game): GameOf<'reverse-hangman'> => game as GameOf<'reverse-hangman'>;

/** With the word "clock", the last of these takes the last life and reaches the goal. */
const intoTiebreak = 'abdefghijmnpqrstclo';

function drawEveryThrow(game: Game): Move {
  const { phase, guessed } = asMatch(game).view;
  if (phase === 'choosing') return { type: 'word', word: 'clock' };
  if (phase === 'guessing') return { type: 'guess', letter: intoTiebreak.charAt(guessed.length) };
  return { type: 'tiebreak', move: { type: 'throw', hand: 'rock' } };
}

const others: LongGame[] = [
  {
    label: 'a tiebreak that is drawn to the limit',
    request: { kind: 'reverse-hangman' },
    choose: drawEveryThrow,
  },
  {
    label: 'rock, paper, scissors, drawn to the limit',
    request: { kind: 'rock-paper-scissors' },
    choose: () => ({ type: 'throw', hand: 'rock' }),
  },
  {
    label: '20 rounds of Ghost, each as short as can be',
    request: { kind: 'ghost', settings: { rounds: 20 } },
    choose: () => ({ type: 'letter', letter: 'q' }),
  },
  {
    label: '20 rounds that are each lost at once',
    request: { kind: 'reverse-hangman', settings: { rounds: 20 } },
    choose(game) {
      const { phase, guessed } = asMatch(game).view;
      if (phase === 'choosing') return { type: 'word', word: 'clock' };
      return { type: 'guess', letter: 'clo'.charAt(guessed.length) };
    },
  },
  {
    label: 'Hangman on the longest phrase',
    request: { kind: 'hangman', settings: { lives: 12 } },
    choose(game) {
      const { phase, guessed } = (game as GameOf<'hangman'>).view;
      const word = 'the quick brown fox jumps over the lazy dog'.padEnd(limits.wordLength, 's');
      if (phase === 'choosing') return { type: 'word', word };
      return { type: 'guess', letter: String.fromCharCode(97 + guessed.length) };
    },
  },
];

export const longGames: Scenario = async (trial) => {
  const api = await trial.guest();
  const { id } = await playOut(trial, api, {
    label: 'a match of 20 rounds',
    request: { kind: 'reverse-hangman', settings: { rounds: 20 } },
    choose: (game) => plainMove(asMatch(game)),
  });
  await trial.time('… its review', () => api('GET /games/:id/analysis', { id }));
  for (const one of others) await playOut(trial, api, one);
};
