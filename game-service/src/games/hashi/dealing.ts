import { at } from '@reverse-hangman/shared/games/hashi/board';
import type { SettingsOf, ViewOf } from '@reverse-hangman/shared/games/registry';
import type { Dealing } from '../game';
import { layoutFor } from './puzzle';
import type { Race } from './race';
import { progressOf, statusOf } from './view';

export const dealing: Dealing<SettingsOf<'hashi'>, Race, ViewOf<'hashi'>> = {
  begin: (race, now) => ({ ...race, beganAt: now }),

  wordOf: ({ setup }) => ({
    word: setup.puzzle.boardId,
    article: null,
    clue: null,
    definition: null,
    blanks: [],
    shownClue: null,
  }),

  tryOf(race) {
    const { counts, timeMs } = at(race.racers, 0);
    const status = statusOf(race, 0);
    if (timeMs !== null) return { guesses: [], progress: 100, outcome: status, points: 1, timeMs };
    const progress = progressOf(layoutFor(race.setup.puzzle.boardId), counts);
    return { guesses: [], progress, outcome: status === 'playing' ? null : status, points: 0 };
  },
};
