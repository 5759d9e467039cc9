import type { SettingsOf, ViewOf } from '@reverse-hangman/shared/games/registry';
import type { Dealing } from '../game';
import { leadsTo } from '../wording';
import { alphabetIn, pointsOf, type Match, type Round } from './match';
import { standingOf } from './round';
import { patternOf } from './secret';

function roundOf({ stage, finished }: Match): Round {
  const round = 'round' in stage ? stage.round : finished[0];
  if (!round) throw new Error('The word has not been dealt.');
  return round;
}

export const dealing: Dealing<SettingsOf<'reverse-hangman'>, Match, ViewOf<'reverse-hangman'>> = {
  // This tiebreak needs no word list, and no second person.
  settings: { rounds: 1, tiebreaker: 'rock-paper-scissors' },

  withClue(match, clue) {
    const round = roundOf(match);
    const secret = { ...round.secret, clue };
    return { ...match, stage: { phase: 'guessing', round: { ...round, secret } } };
  },

  withoutList: (match) => ({
    ...match,
    setup: { ...match.setup, dictionary: match.setup.language },
  }),

  wordOf(match) {
    const { secret } = roundOf(match);
    const { word, written, article = null, clue = null, definition, credit } = secret;
    const shownClue = leadsTo(secret, match.setup).clue ?? null;
    return {
      word,
      written,
      article,
      clue,
      definition,
      credit,
      blanks: patternOf(secret, []),
      shownClue,
    };
  },

  tryOf(match) {
    const round = roundOf(match);
    const [finished] = match.finished;
    const { letters } = alphabetIn(match);
    const toGoal = letters.length - standingOf(round, alphabetIn(match)).goal + 1;
    return {
      guesses: round.guessed,
      progress: Math.min(Math.floor((100 * round.guessed.length) / toGoal), 100),
      outcome: finished ? (finished.outcome ?? 'resigned') : null,
      points: finished ? pointsOf(finished) : 0,
    };
  },

  conceal: (view) => ({
    ...view,
    rounds: view.rounds.map(({ written, article, clue, credit, ...round }) => ({
      ...round,
      word: '',
      salt: '',
      definition: null,
    })),
  }),
};
