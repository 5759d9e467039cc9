import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type { WordGuess } from '@reverse-hangman/shared/games/hangman/contract';
import { categories } from '@reverse-hangman/shared/games/hangman/terms';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { TFunction } from 'i18next';
import { isHit } from '../../play/board/marks';
import { about } from '../../play/seats';
import type { Table } from '../../play/use-table';

export type Hangman = GameOf<'hangman'>;
export type HangmanView = Hangman['view'];
export type HangmanTable = Table<'hangman'>;

export type Guess = WordGuess | { letter: string; hit: boolean };

/** Of a letter or of the whole word. */
export function lastGuessIn(
  view: Pick<HangmanView, 'pattern' | 'guessed' | 'wordGuesses'>,
): Guess | undefined {
  const [letter, word] = [view.guessed.at(-1), view.wordGuesses?.at(-1)];
  if (word?.after === view.guessed.length) return word;
  return letter === undefined ? undefined : { letter, hit: isHit(view, letter) };
}

/** The villain's level, if it is he who guesses. */
export const villainIn = ({ seats, view }: Hangman): Level | undefined =>
  seats[view.guesser]?.computer ?? undefined;

/** The reader is on the guesser's side, unless they gave the word alone. */
export const rootsForGuesser = ({ yourSeats, view }: Hangman): boolean =>
  yourSeats.length === 0 || yourSeats.includes(view.guesser);

/** As `about`, but the villain goes by his name. */
export function subject(t: TFunction, game: Hangman, seat: Seat): ReturnType<typeof about> {
  const level = seat === game.view.guesser ? villainIn(game) : undefined;
  return level
    ? { name: t(`villain.characters.${level}.name`), context: undefined }
    : about(t, game, seat);
}

/** A category that the site has no name for goes by its id. */
export function categoryName(t: TFunction, id: string): string {
  const known = categories.find((category) => category === id);
  return known ? t(`hangman.categories.${known}`) : id;
}
