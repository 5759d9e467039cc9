import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { GameResult } from '@reverse-hangman/shared/contracts/game';
import type { GhostRoundView } from '@reverse-hangman/shared/games/ghost/contract';
import { ghostLetters, type Vocabulary } from '@reverse-hangman/shared/games/ghost/terms';
import type { Language, Letter } from '@reverse-hangman/shared/letters/alphabet';

export interface Setup {
  dictionary: string;
  language: Language;
  minLength: number;
  /** Without it, `full`. */
  vocabulary?: Vocabulary;
  /** The words that admins had allowed when it began. It keeps to these, whatever they do later. */
  allowed?: string[];
  seats: number;
  firstSeat: Seat;
  /** Null for the classic game. */
  maxRounds: number | null;
  /** The fragments that rounds begin with, each for as many rounds as there are seats. */
  openings: string[];
}

export interface Added {
  letter: Letter;
  seat: Seat;
  /** Null for the computer. */
  playerId: string | null;
}

export interface Round {
  opening: string;
  starter: Seat;
  added: Added[];
}

export interface Ending extends Omit<GhostRoundView, 'fragment' | 'players'> {
  /** Whether the word may appear in public lists. */
  listable: boolean;
}

export type FinishedRound = Round & Ending;

export interface Match {
  setup: Setup;
  finished: FinishedRound[];
  /** Once the match is over, this one is never played. */
  round: Round;
  resigned: Seat[];
}

export const vocabularyOf = ({ vocabulary }: Setup): Vocabulary => vocabulary ?? 'full';

export const fragmentOf = ({ opening, added }: Round): string =>
  opening + added.map(({ letter }) => letter).join('');

const seatsOf = ({ setup }: Match): Seat[] =>
  Array.from({ length: setup.seats }, (_none, seat) => seat);

export const lossesOf = (match: Match): number[] =>
  seatsOf(match).map((seat) => match.finished.filter(({ loser }) => loser === seat).length);

export function seatsOut(match: Match): Seat[] {
  const losses = lossesOf(match);
  const isGhost = (seat: Seat): boolean =>
    match.setup.maxRounds === null && losses[seat] === ghostLetters.length;
  return seatsOf(match).filter((seat) => isGhost(seat) || match.resigned.includes(seat));
}

/** Those still in, in the order of play from a seat on. */
export function seatsIn(match: Match, from: Seat = 0): Seat[] {
  const out = seatsOut(match);
  return seatsOf(match)
    .map((step) => (from + step) % match.setup.seats)
    .filter((seat) => !out.includes(seat));
}

export function newRound({ openings, seats }: Setup, index: number, starter: Seat): Round {
  const opening = openings[Math.floor(index / seats) % openings.length] ?? '';
  return { opening, starter, added: [] };
}

export function finishRound(match: Match, ending: Ending): Match {
  const finished = [...match.finished, { ...match.round, ...ending }];
  const [starter = 0] = seatsIn({ ...match, finished }, match.round.starter + 1);
  return { ...match, finished, round: newRound(match.setup, finished.length, starter) };
}

export function resultOf(match: Match): GameResult | null {
  const left = seatsIn(match);
  if (left.length <= 1) {
    const gaveUp = match.finished.at(-1)?.ending === 'resignation';
    return { winners: left, reason: gaveUp ? 'resignation' : 'score' };
  }
  if (match.finished.length < (match.setup.maxRounds ?? Infinity)) return null;

  const losses = lossesOf(match);
  const fewest = Math.min(...left.map((seat) => losses[seat] ?? 0));
  const winners = left.filter((seat) => losses[seat] === fewest);
  return winners.length === match.setup.seats
    ? { winners: [], reason: 'draw' }
    : { winners, reason: 'score' };
}
