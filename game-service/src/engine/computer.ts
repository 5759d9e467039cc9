import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import { LRUCache } from 'lru-cache';
import { games } from '../games/registry';
import { secureRandom } from '../games/random';
import { playerIdsOf, type StoredGame } from '../store/store';
import { callerFor } from '../thinking/caller';
import type { LookupParts } from '../thinking/lookups';
import { dictionaryIn } from './settings';
import type { ComputerTurn } from './status';

/** The computer's move in a seat, from that seat's view, on `caller`'s share of the workers. */
export type ChooseMove = (
  game: StoredGame,
  turn: ComputerTurn,
  caller?: string,
) => Promise<JsonObject>;

const recentWordsKept = { perPlayer: 100, players: 5000, inAll: 200_000 };

function onlyInWorkers(): never {
  throw new Error('A lexicon is read only in a worker.');
}

export function computerPlayer({ library, think }: LookupParts): ChooseMove {
  /** By player, so that nobody soon meets a word again. Each replica has its own, until it stops. */
  const recentWords = new LRUCache<string, string[]>({
    max: recentWordsKept.players,
    maxSize: recentWordsKept.inAll,
    sizeCalculation: (words) => words.length,
  });
  const recentFor = (playerId: string): string[] => recentWords.get(playerId) ?? [];

  return async (game, { seat, level }, caller = callerFor(game)) => {
    const { kind, settings } = game;
    const definition = games[kind];
    const view = definition.rules.view(game.state, seat);
    const dictionary = dictionaryIn(settings);

    const study = definition.studyFor?.(game.state);
    if (study && dictionary !== null) {
      return definition.computerMove(view, {
        level,
        random: secureRandom,
        recentWords: [],
        studied: await library.study(caller, dictionary, study),
        lexicon: onlyInWorkers,
      });
    }

    const category = typeof settings.category === 'string' ? settings.category : undefined;
    const lexicon =
      dictionary === null ? null : await library.lexicon(caller, dictionary, category);
    const chance = { seed: null, recentWords: playerIdsOf(game).flatMap(recentFor) };
    const chosen = await think({
      caller,
      lane: definition.laneFor?.(game.state, level) ?? 'quick',
      question: { about: 'move', kind, view, lexicon, level, ...chance },
    });
    if (typeof chosen.word === 'string') {
      for (const id of playerIdsOf(game))
        recentWords.set(id, [...recentFor(id), chosen.word].slice(-recentWordsKept.perPlayer));
    }
    return chosen;
  };
}
