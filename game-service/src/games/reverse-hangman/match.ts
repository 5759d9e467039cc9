import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { GameResult } from '@reverse-hangman/shared/contracts/game';
import { pointsFor, type Outcome } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { alphabetOfMatch, type Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { bothSeats, otherSeat } from '../two-seats';
import type { Attempt } from './round';
import type { Secret } from './secret';
import type { Tiebreak } from './tiebreak';
import type { Setup } from './minigames';

export interface Round extends Attempt {
  secret: Secret;
  /** Who made each guess: null for the computer. */
  guessedBy: (string | null)[];
}

export interface FinishedRound extends Round {
  /** Null if a resignation cut the round short. */
  outcome: Outcome | null;
  tiebreak: Tiebreak | null;
  timedOut: boolean;
}

export type Stage =
  | { phase: 'choosing' }
  | { phase: 'guessing' | 'deciding'; round: Round }
  | { phase: 'tiebreak'; round: Round; tiebreak: Tiebreak }
  | { phase: 'over'; resigned: Seat | null };

export interface Match {
  setup: Setup;
  finished: FinishedRound[];
  stage: Stage;
}

const alphabets: Partial<Record<string, Alphabet>> = {};

export const alphabetIn = ({ setup }: Match): Alphabet =>
  (alphabets[setup.withLoanLetters ? `${setup.language}+` : setup.language] ??=
    alphabetOfMatch(setup));

/** Seat 0 is wordmaster first. `index` counts rounds from 0. */
export const guesserIn = (index: number): Seat => otherSeat(index % 2);

export const pointsOf = ({ outcome }: FinishedRound): number => (outcome ? pointsFor[outcome] : 0);

export const scoreOf = ({ finished }: Match): number[] =>
  bothSeats.map((seat) =>
    finished.reduce(
      (sum, round, index) => sum + (guesserIn(index) === seat ? pointsOf(round) : 0),
      0,
    ),
  );

export const atStage = ({ setup, finished }: Match, stage: Stage): Match => ({
  setup,
  finished,
  stage,
});

export function finishRound(
  match: Match,
  { secret, guessed, doubled, guessedBy }: Round,
  outcome: Outcome | null,
  { tiebreak = null, timedOut = false }: Partial<Pick<FinishedRound, 'tiebreak' | 'timedOut'>> = {},
): Match {
  const finished = match.finished.concat({
    secret,
    guessed,
    doubled,
    guessedBy,
    outcome,
    tiebreak,
    timedOut,
  });
  const isLast = finished.length === match.setup.rounds;
  return {
    setup: match.setup,
    finished,
    stage: isLast ? { phase: 'over', resigned: null } : { phase: 'choosing' },
  };
}

export function resultOf(match: Match): GameResult | null {
  const { stage } = match;
  if (stage.phase !== 'over') return null;
  if (stage.resigned !== null)
    return { winners: [otherSeat(stage.resigned)], reason: 'resignation' };

  const [first = 0, second = 0] = scoreOf(match);
  // With one round alone the wordmaster cannot score, and wins by letting nothing through.
  if (first === second && match.setup.rounds > 1) return { winners: [], reason: 'draw' };
  return { winners: [second > first ? 1 : 0], reason: 'score' };
}
