import type { JsonObject, Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { games } from '../games/registry';
import type { WordService } from '../neighbours/word-service';
import type { StoredGame } from '../store/store';
import type { Think } from '../thinking/thought';
import { computerToMove } from './advance';
import { dictionaryOf } from './record';
import type { Referee } from './referee';

export interface Computer {
  /** The move that it would make in a seat, from that seat's view. */
  consider(game: StoredGame, seat: Seat, level: Level): Promise<JsonObject>;
  /** Makes one move. Null if it is not its turn, or if it could not move: the turn then stays open. */
  move(game: StoredGame): Promise<StoredGame | null>;
}

export interface ComputerParts {
  referee: Referee;
  words: WordService;
  think: Think;
  logger: Logger;
}

export function createComputer({ referee, words, think, logger }: ComputerParts): Computer {
  async function consider(game: StoredGame, seat: Seat, level: Level): Promise<JsonObject> {
    const { kind } = game;
    const dictionary = dictionaryOf(game);
    const lexicon = dictionary === null ? null : await words.lexicon(dictionary);
    return think({ kind, level, view: games[kind].rules.view(game.state, seat), lexicon });
  }

  return {
    consider,
    async move(game) {
      const turn = computerToMove(game);
      if (!turn) return null;
      try {
        const move = await consider(game, turn.seat, turn.level);
        return await referee.apply(game, { seat: turn.seat, playerId: null, move, key: null });
      } catch (error) {
        logger.warn({ err: error, gameId: game.id }, 'The computer could not move');
        return null;
      }
    },
  };
}
