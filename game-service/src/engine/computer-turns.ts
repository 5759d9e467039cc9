import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { games } from '../games/registry';
import type { WordService } from '../neighbours/word-service';
import type { StoredGame } from '../store/store';
import type { Think } from '../thinking/thought';
import { dictionaryOf } from './record';
import type { Referee } from './referee';

/** Makes the computer's moves up to a player's turn, and gives the game after each. */
export type PlayComputer = (game: StoredGame) => Promise<StoredGame[]>;

export interface ComputerParts {
  referee: Referee;
  words: WordService;
  think: Think;
  logger: Logger;
}

export function computerToMove(game: StoredGame): { seat: Seat; level: Level } | undefined {
  return games[game.kind].rules.toMove(game.state).flatMap((seat) => {
    const level = game.seats[seat]?.computer;
    return level ? [{ seat, level }] : [];
  })[0];
}

/** A turn that fails stays open, and is tried again when the game is next loaded. */
export function computerTurns({ referee, words, think, logger }: ComputerParts): PlayComputer {
  async function moveOnce(game: StoredGame): Promise<StoredGame | null> {
    const turn = computerToMove(game);
    if (!turn) return null;

    const { kind } = game;
    const dictionary = dictionaryOf(game);
    const lexicon = dictionary === null ? null : await words.lexicon(dictionary);
    const view = games[kind].rules.view(game.state, turn.seat);
    const move = await think({ kind, level: turn.level, view, lexicon });
    return referee.apply(game, { seat: turn.seat, playerId: null, move, key: null });
  }

  return async (game) => {
    const steps: StoredGame[] = [];
    try {
      for (let next = await moveOnce(game); next; next = await moveOnce(next)) steps.push(next);
    } catch (error) {
      logger.warn({ err: error, gameId: game.id }, 'The computer could not move');
    }
    return steps;
  };
}
