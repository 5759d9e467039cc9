import type { Credit } from '@reverse-hangman/shared/contracts/basics';
import type { Wording } from '@reverse-hangman/shared/contracts/wording';
import { distinctLetterRange } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct, fold, type Folded } from '@reverse-hangman/shared/letters/fold';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import type { Words } from '../game';
import { wordingOf } from '../wording';

/** A word that the dictionary has confirmed. */
export interface CheckedWord extends Folded, Wording {
  /** In its own spelling. */
  word: string;
  definition: string | null;
  credit?: Credit;
  offensive: boolean;
}

export interface Secret extends CheckedWord {
  salt: string;
  commitment: string;
  /** Null for the computer. */
  chosenBy: string | null;
}

export const holds = (secret: Folded, letter: Letter): boolean => secret.letters.includes(letter);

export const patternOf = (secret: Folded, guessed: readonly Letter[]): (string | null)[] =>
  secret.cells.map((cell) => (holds(secret, cell) && !guessed.includes(cell) ? null : cell));

export const hasPlayableCount = (distinctLetters: number): boolean =>
  distinctLetters >= distinctLetterRange.min && distinctLetters <= distinctLetterRange.max;

function foldPlayable(typed: string, alphabet: Alphabet): Result<Folded> {
  const folded = fold(typed, alphabet);
  if (!folded) {
    return refuse(
      'not-a-letter',
      'A word is made of letters of the alphabet, with no digits or signs.',
    );
  }
  const count = countDistinct(folded.letters);
  if (hasPlayableCount(count)) return ok(folded);

  const { min, max } = distinctLetterRange;
  return refuse(
    count < min ? 'too-few-letters' : 'too-many-letters',
    `The word needs ${min} to ${max} distinct letters, and this one has ${count}.`,
  );
}

/** The letters are judged first, so that a word which cannot be played never leaves the server. */
export async function checkSecret(
  typed: string,
  alphabet: Alphabet,
  dictionary: string,
  words: Words,
): Promise<Result<CheckedWord>> {
  const playable = foldPlayable(typed, alphabet);
  if (!playable.ok) return playable;

  const check = await words.check(typed, dictionary);
  const { exists, word, definition = null, credit, offensive } = check;
  if (!exists) return refuse('unknown-word', 'That word is not in the dictionary.');
  // The dictionary's spelling may have other letters: "STRASSE" is "Straße".
  const folded = foldPlayable(word, alphabet);
  if (!folded.ok) return folded;
  return ok({
    ...folded.value,
    word,
    definition,
    ...(credit && { credit }),
    ...wordingOf(check),
    offensive,
  });
}
