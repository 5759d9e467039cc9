import type { BoxOpening } from '@reverse-hangman/shared/games/hangman/contract';
import type { HangmanOutcome } from '@reverse-hangman/shared/games/hangman/terms';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { Secret } from './secret';

export interface Guess {
  letter: Letter;
  /** Null for the villain. */
  playerId: string | null;
}

/** A guess at the whole word. */
export interface WordGuess {
  /** Its cells, run together. */
  word: string;
  hit: boolean;
  /** How many letters had been guessed by then. */
  after: number;
  playerId: string | null;
  /** Whether its player shared the seat with others. */
  inTeam: boolean;
}

/** A word being guessed. The pattern, the lives and the outcome all follow from this. */
export interface Round {
  secret: Secret;
  guesses: Guess[];
  wordGuesses?: WordGuess[];
  /** Its place among the cells. Null without power-ups. */
  superBlank: number | null;
  opened: BoxOpening | null;
}

export interface Standing {
  lives: number;
  maxLives: number;
  protected: boolean;
}

export const isHit = ({ secret }: Round, letter: Letter): boolean =>
  secret.letters.includes(letter);

export function patternOf(round: Round): (string | null)[] {
  if (round.wordGuesses?.some(({ hit }) => hit)) return round.secret.cells;
  const guessed = round.guesses.map(({ letter }) => letter);
  return round.secret.cells.map((cell, place) =>
    !isHit(round, cell) || guessed.includes(cell) || round.opened?.revealed.includes(place)
      ? cell
      : null,
  );
}

export const blanksOf = (round: Round): number[] =>
  patternOf(round).flatMap((cell, place) => (cell === null ? [place] : []));

/** The letters guessed up to the one that filled the super blank, and those since. */
function aroundTheBoxes({ secret, guesses, superBlank }: Round): [Letter[], Letter[]] {
  const letters = guesses.map(({ letter }) => letter);
  const count = letters.findIndex((letter) => letter === secret.cells[superBlank ?? -1]) + 1;
  return [letters.slice(0, count), letters.slice(count)];
}

/** In order: those guessed, and those that a power-up revealed everywhere. */
export function usedLetters(round: Round): Letter[] {
  const { cells } = round.secret;
  const revealed = round.opened?.revealed ?? [];
  const gifts = cells.filter((letter) =>
    cells.every((cell, place) => cell !== letter || revealed.includes(place)),
  );
  const [before, since] = aroundTheBoxes(round);
  return [...before, ...new Set(gifts), ...since];
}

/** The letters and the whole words, in the order in which they were guessed. */
export function allGuesses({ guesses, wordGuesses = [] }: Round): (Guess | WordGuess)[] {
  const all: (Guess | WordGuess)[] = [...guesses];
  for (const guess of wordGuesses.toReversed()) all.splice(guess.after, 0, guess);
  return all;
}

export function standingOf(round: Round, livesAtStart: number): Standing {
  const got = (effect: BoxOpening['effects'][number]): boolean =>
    round.opened?.effects.includes(effect) ?? false;
  const wrongWords = round.wordGuesses?.filter(({ hit }) => !hit) ?? [];
  const misses =
    round.guesses.filter(({ letter }) => !isHit(round, letter)).length + wrongWords.length;
  const [before, since] = aroundTheBoxes(round);
  const shieldSpent =
    got('shield') &&
    (since.some((letter) => !isHit(round, letter)) ||
      wrongWords.some(({ after }) => after >= before.length));

  const maxLives = livesAtStart + Number(got('extra-life'));
  return {
    lives: maxLives - misses + Number(shieldSpent) - Number(got('life-lost')),
    maxLives,
    protected: got('shield') && !shieldSpent,
  };
}

/** Null while it goes on. */
export function outcomeOf(round: Round, livesAtStart: number): HangmanOutcome | null {
  if (blanksOf(round).length === 0) return 'solved';
  return standingOf(round, livesAtStart).lives === 0 ? 'hanged' : null;
}
