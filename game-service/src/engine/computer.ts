import type { JsonObject, Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { dailySeed } from '../daily/secrets';
import { games } from '../games/registry';
import { hasCode } from '../has-code';
import { secureRandom } from '../secure-random';
import { playerIdsOf, type GameStore, type StoredGame } from '../store/store';
import { callerFor } from '../thinking/caller';
import type { Library } from '../thinking/library';
import type { Think } from '../thinking/thought';
import { dictionaryIn } from './dictionary';
import { replyDue } from './pace';
import { createRecentWords } from './recent-words';
import type { Referee } from './referee';
import { hasPeopleIn } from './seats';

export interface Replies {
  game: StoredGame;
  /** The game before each. */
  steps: StoredGame[];
}

export interface Computer {
  /** The move that it would make in a seat, from that seat's view. */
  consider(game: StoredGame, seat: Seat, level: Level, caller?: string): Promise<JsonObject>;
  /** Makes a move that it has considered. Null if it could not: the turn then stays open. */
  move(game: StoredGame, seat: Seat, considered: Promise<JsonObject>): Promise<StoredGame | null>;
  /** Makes the moves that are not paced, up to a player's turn. */
  reply(game: StoredGame): Promise<Replies>;
}

export interface ComputerParts {
  store: GameStore;
  referee: Referee;
  library: Library;
  think: Think;
  derive: Kit['derive'];
  logger: Logger;
}

/** The word list is gone, or the game has had all its moves. */
const isLasting = (error: unknown): boolean => hasCode(error, 'not-found', 'too-large');

function onlyInWorkers(): never {
  throw new Error('A lexicon is read only in a worker.');
}

export function createComputer({
  store,
  referee,
  library,
  think,
  derive,
  logger,
}: ComputerParts): Computer {
  const recent = createRecentWords();

  async function consider(
    game: StoredGame,
    seat: Seat,
    level: Level,
    caller: string = callerFor(game),
  ): Promise<JsonObject> {
    const { kind, daily } = game;
    const definition = games[kind];
    const view = definition.rules.view(game.state, seat);
    const dictionary = dictionaryIn(game.settings);

    const study = definition.studyFor?.(game.state);
    if (study && dictionary !== null) {
      const studied = await library.study(caller, dictionary, study);
      const mind = {
        level,
        random: secureRandom,
        recentWords: [],
        studied,
        lexicon: onlyInWorkers,
      };
      return definition.computerMove(view, mind);
    }

    const category =
      typeof game.settings.category === 'string' ? game.settings.category : undefined;
    const lexicon =
      dictionary === null ? null : await library.lexicon(caller, dictionary, category);
    // A daily challenge opens with the same move for everybody, and goes on by chance.
    const chance =
      daily !== null && game.version === 0
        ? { seed: dailySeed(derive, kind, daily), recentWords: [] }
        : { seed: null, recentWords: recent.against(playerIdsOf(game)) };
    const chosen = await think({
      caller,
      lane: definition.laneFor?.(game.state, level) ?? 'quick',
      question: { about: 'move', kind, view, lexicon, level, ...chance },
    });
    if (typeof chosen.word === 'string') recent.note(playerIdsOf(game), chosen.word);
    return chosen;
  }

  const move: Computer['move'] = async (game, seat, considered) => {
    const make = (made: JsonObject): Promise<StoredGame | null> =>
      referee.apply(game, { seat, playerId: null, move: made, key: null });
    try {
      return await make(await considered);
    } catch (error) {
      // No person is left who could end the game by resigning.
      if (isLasting(error) && !hasPeopleIn(game)) return make({ type: 'resign' });
      logger.warn({ err: error, gameId: game.id }, 'The computer could not move');
      return null;
    }
  };

  /** Two replicas may work on one reply. The one that is overtaken goes on from the other's move. */
  async function overtakenBy(game: StoredGame): Promise<StoredGame | null> {
    const latest = await store.load(game.id);
    return latest && latest.revision > game.revision ? latest : null;
  }

  return {
    consider,
    move,
    async reply(start) {
      const steps: StoredGame[] = [];
      let game = start;
      for (let turn = replyDue(game); turn; turn = replyDue(game)) {
        const made = await move(game, turn.seat, consider(game, turn.seat, turn.level));
        const next = made ?? (await overtakenBy(game));
        if (!next) break;
        steps.push(game);
        game = next;
      }
      return { game, steps };
    },
  };
}
