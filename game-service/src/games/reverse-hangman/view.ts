import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import type {
  Board,
  FinishedRoundView,
} from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import type { Viewer } from '../game';
import { remember } from '../remember';
import { otherSeat } from '../two-seats';
import { leadsTo, wordingOf } from '../wording';
import {
  alphabetIn,
  guesserIn,
  pointsOf,
  scoreOf,
  type FinishedRound,
  type Match,
  type Round,
} from './match';
import { bankedOutcome, standingOf, sweptOutcome, type Attempt } from './round';
import { patternOf } from './secret';
import { viewTiebreak } from './tiebreak';

type View = ViewOf<'reverse-hangman'>;

const noBoard = {
  lives: null,
  maxLives: null,
  remaining: null,
  goal: null,
  doubled: false,
  commitment: null,
} as const;

const noLeads = { article: null, clue: null };

function boardOf(round: Round, alphabet: Alphabet): Board {
  const { lives, maxLives, remaining, goal } = standingOf(round, alphabet);
  const { secret, guessed, doubled } = round;
  const pattern = patternOf(secret, guessed);
  return { pattern, lives, maxLives, remaining, goal, doubled, commitment: secret.commitment };
}

export function offerAt(round: Attempt, alphabet: Alphabet): View['offer'] {
  const { noble } = standingOf(round, alphabet);
  const best = noble ? [sweptOutcome(noble, true)] : [];
  return { bank: bankedOutcome(noble), continue: [...best, sweptOutcome(noble, false)] };
}

const reveal = (round: FinishedRound, index: number, alphabet: Alphabet): FinishedRoundView => ({
  word: round.secret.word,
  salt: round.secret.salt,
  definition: round.secret.definition,
  ...(round.secret.credit && { credit: round.secret.credit }),
  ...wordingOf(round.secret),
  guesser: guesserIn(index),
  outcome: round.outcome,
  timedOut: round.timedOut,
  points: pointsOf(round),
  guesses: round.guessed,
  tiebreak: round.tiebreak && viewTiebreak(round.tiebreak, 'spectator'),
  ...boardOf(round, alphabet),
});

const revealAll = remember((finished: FinishedRound[], alphabet: Alphabet) =>
  finished.map((round, index) => reveal(round, index, alphabet)),
);

export function viewOf(match: Match, viewer: Viewer): View {
  const { setup, finished, stage } = match;
  const alphabet = alphabetIn(match);
  const index = stage.phase === 'over' ? Math.max(finished.length - 1, 0) : finished.length;
  const guesser = guesserIn(index);

  const always = {
    language: setup.language,
    ...(setup.withLoanLetters && { withLoanLetters: true }),
    round: index + 1,
    guesser,
    score: scoreOf(match),
    tiebreak: stage.phase === 'tiebreak' ? viewTiebreak(stage.tiebreak, viewer) : null,
    offer: stage.phase === 'deciding' ? offerAt(stage.round, alphabet) : null,
    rounds: revealAll(finished, alphabet),
  };
  // A replay keeps a field until it is given another value.
  if (finished.some(({ secret }) => secret.article ?? secret.clue)) Object.assign(always, noLeads);
  // Every move makes a view for each seat, and assigning is cheaper than spreading.
  if (!('round' in stage)) {
    return Object.assign(always, noBoard, { phase: stage.phase, pattern: [], guessed: [] });
  }
  const { phase, round } = stage;
  const view = Object.assign(always, boardOf(round, alphabet), { phase, guessed: round.guessed });
  if (round.secret.article ?? round.secret.clue) Object.assign(view, leadsTo(round.secret, setup));
  return viewer === otherSeat(guesser) ? Object.assign(view, { secret: round.secret.word }) : view;
}
