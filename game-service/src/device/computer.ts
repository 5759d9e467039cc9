import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import { dictionaryIn } from '../engine/settings';
import type { ComputerTurn } from '../engine/status';
import type { Random } from '../games/random';
import { games } from '../games/registry';
import type { StoredGame } from '../store/store';
import type { DeviceWords } from './words';

const recentWordsKept = 100;

/** The computer's move in a seat, from that seat's view. It thinks in the caller's thread. */
export function deviceComputer(
  words: DeviceWords,
  random: Random,
): (game: StoredGame, turn: ComputerTurn) => Promise<JsonObject> {
  let recentWords: string[] = [];

  return async ({ kind, settings, state }, { seat, level }) => {
    const definition = games[kind];
    const dictionary = dictionaryIn(settings);
    const opened = dictionary === null ? null : await words.open(dictionary);
    const study = definition.studyFor?.(state);
    const chosen = definition.computerMove(definition.rules.view(state, seat), {
      level,
      random,
      recentWords,
      studied: study && dictionary !== null ? await words.study(dictionary, study) : undefined,
      lexicon() {
        if (!opened) throw new Error('This game has no dictionary.');
        return opened.lexicon;
      },
    });
    if (typeof chosen.word === 'string')
      recentWords = [...recentWords, chosen.word].slice(-recentWordsKept);
    return chosen;
  };
}
