import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import type { Viewer } from '../game';
import { otherSeat } from '../two-seats';
import { patternOf, standingOf, usedLetters, type Round } from './round';
import { finalOutcome, type State } from './state';

type View = ViewOf<'hangman'>;

type Board = Pick<
  View,
  'pattern' | 'guessed' | 'lives' | 'maxLives' | 'protected' | 'superBlank' | 'opened'
>;

const emptyBoard = (lives: number): Board => ({
  pattern: [],
  guessed: [],
  lives,
  maxLives: lives,
  protected: false,
  superBlank: null,
  opened: null,
});

function boardOf(round: Round, livesAtStart: number): Board {
  const { superBlank, opened } = round;
  const pattern = patternOf(round);
  return {
    pattern,
    guessed: usedLetters(round),
    ...standingOf(round, livesAtStart),
    superBlank: superBlank !== null && pattern[superBlank] === null ? superBlank : null,
    opened,
  };
}

export function viewOf(state: State, viewer: Viewer): View {
  const { setup, stage, thinking } = state;
  const { language, guesser, category, mistakeRate, lives } = setup;
  const { phase, round } = stage;
  const disclosed = phase === 'over' ? round?.secret : undefined;
  return {
    phase,
    language,
    guesser,
    category,
    ...(round ? boardOf(round, lives) : emptyBoard(lives)),
    mistakeRate,
    thinking,
    ...(round && !disclosed && viewer === otherSeat(guesser) && { secret: round.secret.word }),
    word: disclosed?.word ?? null,
    definition: disclosed?.definition ?? null,
    ...(disclosed && category !== null && { credit: null }),
    ...(disclosed?.credit && { credit: disclosed.credit }),
    outcome: finalOutcome(state),
  };
}
