// The engine's own steps for a browser's worker: one player, no store and no timers. A game comes
// with each question, and goes back with the answer. Nothing behind this needs Node.
import type { Hint } from '@reverse-hangman/shared/contracts/analysis';
import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type {
  DeviceAnswers,
  DeviceQuestion,
  DeviceReply,
  Played,
  SavedGame,
} from '@reverse-hangman/shared/contracts/device';
import { newGameSchema, type MoveEnvelope } from '@reverse-hangman/shared/contracts/game';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { parse } from '@reverse-hangman/shared/parse';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { orThrow } from '@reverse-hangman/shared/result';
import { applyMove, applyTimeout, type Environment } from '../engine/apply';
import { present } from '../engine/present';
import { seatFor, seatingFor } from '../engine/seats';
import { setUpGame } from '../engine/set-up';
import { dictionaryIn } from '../engine/settings';
import { computersToMove, replyDue, type ComputerTurn } from '../engine/status';
import { secureRandom, type Random } from '../games/random';
import { games } from '../games/registry';
import { storedFormat, wakeTimeOf, type StoredGame } from '../store/store';
import { deviceComputer } from './computer';
import { deviceWords, type LoadWords } from './words';

interface DeviceParts {
  load: LoadWords;
  random?: Random;
  now?: () => number;
}

/** A tab that is still open may meet a game which a newer version has saved. */
function opened(saved: SavedGame): StoredGame {
  if (saved.format === storedFormat) return saved as StoredGame;
  throw new ProblemError('internal-error', 'Another version of the site has saved this game.');
}

export function createDevice(
  parts: DeviceParts,
): (question: DeviceQuestion) => Promise<DeviceReply> {
  const { load, random = secureRandom, now = Date.now } = parts;
  const words = deviceWords(load, random);
  const chooseMove = deviceComputer(words, random);
  const atPresent: Environment = { words, random, now };

  async function moveComputer(
    game: StoredGame,
    turn: ComputerTurn,
    environment: Environment,
  ): Promise<StoredGame> {
    const sent = { seat: turn.seat, playerId: null, move: await chooseMove(game, turn) };
    return (await applyMove(game, sent, environment)).game;
  }

  /** What the server's timers would have done next, at the time when they would have. */
  async function wake(game: StoredGame): Promise<StoredGame | null> {
    const time = wakeTimeOf(game);
    if (time === null || time > now()) return null;
    const then = { ...atPresent, now: () => time };
    const turn = computersToMove(game).find(({ seat }) => game.computerAt[seat] === time);
    if (turn) return moveComputer(game, turn, then);
    const standIn = (seat: Seat): ReturnType<typeof chooseMove> =>
      chooseMove(game, { seat, level: 'medium' });
    return (await applyTimeout(game, standIn, then)).game;
  }

  /** Goes on up to the player's turn. `steps` has the game before each of the computer's replies. */
  async function settle(start: StoredGame): Promise<{ game: StoredGame; steps: StoredGame[] }> {
    const steps: StoredGame[] = [];
    for (let game = start; ;) {
      const turn = replyDue(game);
      if (turn) steps.push(game);
      const next = await (turn ? moveComputer(game, turn, atPresent) : wake(game));
      if (!next) return { game, steps };
      game = next;
    }
  }

  async function played(start: StoredGame, player: Player): Promise<Played> {
    const { game, steps } = await settle(start);
    const shown = { ...present(game, player), steps: steps.map((step) => present(step, player)) };
    return { saved: game, game: shown };
  }

  async function move(start: StoredGame, player: Player, sent: MoveEnvelope): Promise<StoredGame> {
    const { game } = await settle(start);
    const { seat: named, turn, ...body } = sent;
    const seat = seatFor(game, player, { type: body.type, seat: named, turn });
    return (await applyMove(game, { seat, playerId: player.id, move: body }, atPresent)).game;
  }

  async function hint(game: StoredGame, player: Player): Promise<Hint> {
    const { lexicon } = await words.open(dictionaryIn(game.settings) ?? '');
    const found = games[game.kind].coach?.hint(present(game, player).view, lexicon);
    if (found) return found;
    throw new ProblemError('wrong-phase', 'There is nothing to advise on.');
  }

  async function answer(question: DeviceQuestion): Promise<DeviceAnswers[keyof DeviceAnswers]> {
    switch (question.about) {
      case 'start': {
        const { id, player } = question;
        const request = parse(newGameSchema, question.request);
        const table = { ...request, id, seats: orThrow(seatingFor(player, request)) };
        const downtimeMs = (): Promise<number> => Promise.resolve(0);
        return played(await setUpGame(table, { ...atPresent, downtimeMs }), player);
      }
      case 'play': {
        const { saved, player, move: sent } = question;
        return played(sent ? await move(opened(saved), player, sent) : opened(saved), player);
      }
      case 'hint':
        return hint(opened(question.saved), question.player);
      case 'check':
        return words.check(question.word, question.dictionary);
      case 'dictionary':
        return (await words.open(question.id)).about;
    }
  }

  return async (question) => {
    try {
      return { answer: await answer(question) };
    } catch (error) {
      const { code, message, reason } =
        error instanceof ProblemError ? error : new ProblemError('internal-error', String(error));
      return { refusal: { code, detail: message, reason } };
    }
  };
}
