import type { WordCheck } from '@reverse-hangman/shared/contracts/words';
import { alphabetOf, type Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { fold, normalise, type Folded } from '@reverse-hangman/shared/letters/fold';
import { limits } from '@reverse-hangman/shared/limits';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import type { Words } from '../game';
import type { Setup } from './setup';

interface Spelling extends Folded {
  word: string;
}

interface Entry extends Spelling {
  definition: string | null;
  /** Whether it is in the dictionary, and offends nobody. */
  listable: boolean;
}

/** A word or phrase as it was given, and what the dictionary has for its letters. */
export interface Proposal {
  given: Spelling;
  entry: Entry | null;
}

export interface Secret extends Entry {
  /** Null for the computer. */
  chosenBy: string | null;
}

/** With nothing invisible, single spaces, and a letter at each end. Null if it is no word at all. */
function tidy(typed: string, alphabet: Alphabet): Spelling | null {
  const text = typed
    .replace(/\p{Cf}/gu, '')
    .normalize('NFKC')
    .replace(/\s[\s\p{M}]*/gu, ' ');
  if (!fold(text, alphabet)) return null;

  const characters = Array.from(text);
  const isLetter = (character: string): boolean => fold(character, alphabet) !== null;
  const word = characters
    .slice(characters.findIndex(isLetter), characters.findLastIndex(isLetter) + 1)
    .join('');
  const folded = fold(word, alphabet);
  return folded && { ...folded, word };
}

function entryIn(check: WordCheck | null, given: Spelling, alphabet: Alphabet): Entry | null {
  const spelling = check?.exists ? tidy(check.word, alphabet) : null;
  if (!check || spelling?.letters.join('') !== given.letters.join('')) return null;
  return { ...spelling, definition: check.definition ?? null, listable: !check.offensive };
}

/** The dictionary only adds to a word, so the game goes on without it. The villain's is not asked about. */
export async function propose(
  typed: string,
  { language, dictionary, villain }: Setup,
  words: Words,
): Promise<Result<Proposal>> {
  const alphabet = alphabetOf(language);
  const given = tidy(typed, alphabet);
  if (!given) {
    return refuse(
      'not-a-letter',
      'A word or phrase is made of letters of the alphabet, with spaces, hyphens and apostrophes.',
    );
  }
  if (given.cells.length > limits.wordLength) {
    return refuse(
      'too-many-letters',
      `A word or phrase has at most ${limits.wordLength} characters, and this one has ${given.cells.length}.`,
    );
  }
  const check = villain ? null : await words.check(given.word, dictionary).catch(() => null);
  return ok({ given, entry: entryIn(check, given, alphabet) });
}

export function secretOf(
  { given, entry }: Proposal,
  { language, category }: Setup,
  chosenBy: string | null,
): Secret {
  const asGiven = { ...given, definition: null, listable: false, chosenBy };
  if (chosenBy !== null) {
    return entry?.cells.join('') === given.cells.join('')
      ? { ...entry, chosenBy }
      : { ...asGiven, word: normalise(given.word, alphabetOf(language)) };
  }
  if (!entry) return asGiven;
  // A lexicon has bare letters, but a category is spelled as it is meant: "Turkey" is no bird.
  return category === null || entry.word === given.word
    ? { ...entry, chosenBy }
    : { ...asGiven, listable: entry.listable };
}
