import type { SettingsOf, ViewOf } from '@reverse-hangman/shared/games/registry';
import type { Dealing } from '../game';
import { leadsTo } from '../wording';
import { allGuesses, blanksOf, patternOf, standingOf, type Round } from './round';
import { finalOutcome, type State } from './rules';

function roundOf({ stage }: State): Round {
  if (!stage.round) throw new Error('The word has not been dealt.');
  return stage.round;
}

const unguessed = (round: Round): Round => ({
  ...round,
  guesses: [],
  wordGuesses: [],
  opened: null,
});

export const dealing: Dealing<SettingsOf<'hangman'>, State, ViewOf<'hangman'>> = {
  // Boxes would make the table a matter of luck.
  settings: { guesser: 'player', powerUps: false, mistakeRate: null },

  withClue(state, clue) {
    const round = roundOf(state);
    const secret = { ...round.secret, clue };
    return { ...state, stage: { phase: 'guessing', round: { ...round, secret } } };
  },

  withoutList: (state) => ({
    ...state,
    setup: { ...state.setup, dictionary: state.setup.language },
  }),

  wordOf(state) {
    const round = roundOf(state);
    const { word, written, article = null, clue = null, definition, credit } = round.secret;
    return {
      word,
      written,
      article,
      clue,
      definition,
      credit: credit ?? (state.setup.category === null ? undefined : null),
      blanks: patternOf(unguessed(round)),
      shownClue: leadsTo(round.secret, state.setup).clue ?? null,
    };
  },

  tryOf(state) {
    const round = roundOf(state);
    const outcome = state.stage.phase === 'over' ? (finalOutcome(state) ?? 'resigned') : null;
    const blank = blanksOf(round).length / blanksOf(unguessed(round)).length;
    return {
      guesses: allGuesses(round).map((guess) => ('word' in guess ? guess.word : guess.letter)),
      progress: Math.floor(100 * (1 - blank)),
      outcome,
      points: outcome === 'solved' ? standingOf(round, state.setup.lives).lives : 0,
    };
  },

  conceal: (view) => {
    if (view.phase !== 'over') return view;
    const { written, clue, credit, ...rest } = view;
    return { ...rest, word: null, definition: null };
  },
};
