import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { GameResult } from '@reverse-hangman/shared/contracts/game';
import type { Thinking } from '@reverse-hangman/shared/games/hangman/contract';
import type { HangmanOutcome } from '@reverse-hangman/shared/games/hangman/terms';
import type { MoveOf, ViewOf } from '@reverse-hangman/shared/games/registry';
import { movesToChoose } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { foldLetter } from '@reverse-hangman/shared/letters/fold';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import type { Context, GameRules, Viewer } from '../game';
import { pick } from '../random';
import { otherSeat } from '../two-seats';
import { leadsTo, wordingOf } from '../wording';
import { dealBoxes, openBox, type Boxes } from './boxes';
import {
  allGuesses,
  blanksOf,
  outcomeOf,
  patternOf,
  standingOf,
  usedLetters,
  type Round,
} from './round';
import { secretOf, type Proposal } from './secret';
import type { Setup } from './setup';
import { solve, wordGuessesSeen } from './solving';

type Ending = { reason: HangmanOutcome | 'timeout' } | { reason: 'resignation'; seat: Seat };

type Stage =
  | { phase: 'choosing'; round: null }
  | { phase: 'guessing'; round: Round }
  | { phase: 'boxes'; round: Round; boxes: Boxes }
  | { phase: 'over'; round: Round | null; ending: Ending };

export interface State {
  setup: Setup;
  stage: Stage;
  /** What the villain knew before his latest guess. */
  thinking: Thinking | null;
}

/** Null before the end, and after a resignation. */
export function finalOutcome({ stage }: State): HangmanOutcome | null {
  if (stage.phase !== 'over' || stage.ending.reason === 'resignation') return null;
  return stage.ending.reason === 'solved' ? 'solved' : 'hanged';
}

function winnerAt(ending: Ending, guesser: Seat): Seat {
  if (ending.reason === 'resignation') return otherSeat(ending.seat);
  return ending.reason === 'solved' ? guesser : otherSeat(guesser);
}

function resultOf({ setup, stage }: State): GameResult | null {
  if (stage.phase !== 'over') return null;
  const winner = winnerAt(stage.ending, setup.guesser);
  const isHouse = setup.alone && winner !== setup.guesser;
  return { winners: isHouse ? [] : [winner], reason: stage.ending.reason };
}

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

function viewOf(state: State, viewer: Viewer): View {
  const { setup, stage, thinking } = state;
  const { language, guesser, category, mistakeRate, lives } = setup;
  const { phase, round } = stage;
  const disclosed = phase === 'over' ? round?.secret : undefined;
  const wordGuesses = round && wordGuessesSeen(round, viewer === guesser);
  return {
    phase,
    language,
    guesser,
    category,
    ...(round ? boardOf(round, lives) : emptyBoard(lives)),
    ...(wordGuesses && { wordGuesses }),
    mistakeRate,
    thinking,
    ...(round && !disclosed && viewer === otherSeat(guesser) && { secret: round.secret.word }),
    ...(disclosed ? wordingOf(disclosed) : round && leadsTo(round.secret, setup)),
    word: disclosed?.word ?? null,
    definition: disclosed?.definition ?? null,
    ...(disclosed && category !== null && { credit: null }),
    ...(disclosed?.credit && { credit: disclosed.credit }),
    outcome: finalOutcome(state),
  };
}

type Move = MoveOf<'hangman'>;

export type Action = { type: 'word'; proposal: Proposal } | Exclude<Move, { type: 'word' }>;

const expectations: Record<Stage['phase'], string> = {
  choosing: 'The wordmaster has to choose a word now.',
  guessing: 'The guesser has to guess a letter or the word now.',
  boxes: 'The guesser has to open a box now.',
  over: 'The game is over.',
};

export const wrongPhase = ({ stage }: State): Result<never> =>
  refuse('wrong-phase', expectations[stage.phase]);

const end = (state: State, ending: Ending): State => ({
  ...state,
  stage: { phase: 'over', round: state.stage.round, ending },
});

function choose(setup: Setup, proposal: Proposal, { playerId, random }: Context): Stage {
  const secret = secretOf(proposal, setup, playerId);
  const round = { secret, guesses: [], superBlank: null, opened: null };
  const superBlank = setup.powerUps ? pick(blanksOf(round), random) : null;
  return { phase: 'guessing', round: { ...round, superBlank } };
}

function goOnOrEnd(setup: Setup, round: Round): Stage {
  const reason = outcomeOf(round, setup.lives);
  return reason ? { phase: 'over', round, ending: { reason } } : { phase: 'guessing', round };
}

function guess(setup: Setup, before: Round, typed: string, context: Context): Result<Stage> {
  const alphabet = alphabetOf(setup.language);
  const letter = foldLetter(typed, alphabet);
  if (letter === null) return refuse('not-a-letter', 'A guess is one letter of the alphabet.');
  if (usedLetters(before).includes(letter))
    return refuse('already-guessed', `"${letter}" has been used already.`);

  const round = { ...before, guesses: [...before.guesses, { letter, playerId: context.playerId }] };
  const next = goOnOrEnd(setup, round);
  const fillsSuperBlank =
    round.superBlank !== null && round.secret.cells[round.superBlank] === letter;
  return fillsSuperBlank && next.phase !== 'over'
    ? ok({ phase: 'boxes', round, boxes: dealBoxes(alphabet, context.random) })
    : ok(next);
}

export const rules: GameRules<Setup, State, Action, ViewOf<'hangman'>> = {
  start: (setup) => ({ setup, stage: { phase: 'choosing', round: null }, thinking: null }),

  toMove({ setup, stage }) {
    if (stage.phase === 'over') return [];
    return [stage.phase === 'choosing' ? otherSeat(setup.guesser) : setup.guesser];
  },

  play(state, _seat, action, context) {
    const { setup, stage } = state;
    if (stage.phase === 'choosing' && action.type === 'word') {
      return ok({ ...state, stage: choose(setup, action.proposal, context) });
    }
    if (stage.phase === 'guessing' && action.type === 'guess') {
      const next = guess(setup, stage.round, action.letter, context);
      const thinking = context.playerId === null ? (action.thinking ?? null) : null;
      return next.ok ? ok({ setup, stage: next.value, thinking }) : next;
    }
    if (stage.phase === 'guessing' && action.type === 'solve') {
      const next = solve(stage.round, action.word, alphabetOf(setup.language), context);
      return next.ok ? ok({ ...state, stage: goOnOrEnd(setup, next.value) }) : next;
    }
    if (stage.phase === 'boxes' && action.type === 'box') {
      const alphabet = alphabetOf(setup.language);
      const opened = openBox(stage.round, stage.boxes, action.box, alphabet, context.random);
      return ok({ ...state, stage: goOnOrEnd(setup, { ...stage.round, opened }) });
    }
    return wrongPhase(state);
  },

  resign: (state, seat) => end(state, { reason: 'resignation', seat }),

  turn: ({ stage }) => ({
    name: `${stage.phase} ${stage.round ? allGuesses(stage.round).length : 0}`,
    run: stage.round?.opened ? `${stage.phase} on` : stage.phase,
    length: stage.phase === 'choosing' ? movesToChoose : 1,
  }),

  onTimeout: (state) =>
    state.stage.phase === 'choosing' ? null : end(state, { reason: 'timeout' }),

  suggestion({ setup, stage }, seat, typed) {
    if (seat !== setup.guesser || (stage.phase !== 'guessing' && stage.phase !== 'boxes'))
      return null;
    const letter = foldLetter(typed, alphabetOf(setup.language));
    return letter !== null && usedLetters(stage.round).includes(letter) ? null : letter;
  },

  view: viewOf,
  result: resultOf,
};
