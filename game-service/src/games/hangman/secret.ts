import type { Credit } from '@reverse-hangman/shared/contracts/basics';
import type { Wording } from '@reverse-hangman/shared/contracts/wording';
import type { WordCheck } from '@reverse-hangman/shared/contracts/words';
import { alphabetOf, type Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { fold, normalise, type Folded } from '@reverse-hangman/shared/letters/fold';
import { limits } from '@reverse-hangman/shared/limits';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import { listGone } from '@reverse-hangman/shared/word-lists';
import { checkRevealed } from '../dictionary';
import type { Words } from '../game';
import { wordingOf } from '../wording';
import type { Setup } from './setup';

interface Spelling extends Folded {
  word: string;
}

interface Entry extends Spelling, Wording {
  definition: string | null;
  credit?: Credit;
  /** Whether it is in the dictionary, and offends nobody. */
  listable: boolean;
}

/** A word or phrase as it was given, and what the dictionary has for its letters. */
export interface Proposal {
  given: Spelling;
  entry: Entry | null;
  /** What it means in the game's category, which also has phrases that the dictionary lacks. */
  sense?: string;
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
  const { definition = null, credit, offensive } = check;
  return {
    ...spelling,
    definition,
    ...(credit && { credit }),
    ...wordingOf(check),
    listable: !offensive,
  };
}

/**
 * The dictionary only adds to a word, so the game goes on without it, and no outside one is asked
 * yet. The villain's word is not asked about at all, but he needs the list to guess from.
 */
export async function propose(
  typed: string,
  { language, dictionary, villain, category }: Setup,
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
  if (words.rulingsIn?.(dictionary)?.blocks(given.word))
    return refuse('unknown-word', 'That word cannot be played on this site.');
  if (villain) {
    const isGone = (await words.dictionary(dictionary).catch(() => undefined)) === null;
    return isGone ? { ok: false, refusal: listGone } : ok({ given, entry: null });
  }
  const check = await words
    .check(given.word, dictionary, { listOnly: true, category: category ?? undefined })
    .catch(() => null);
  const sense = category === null ? undefined : check?.definition;
  // An article that was typed with an own list's word goes beside the blanks.
  const played = (check?.article ? tidy(check.word, alphabet) : null) ?? given;
  const meant = played.letters.length < given.letters.length ? played : given;
  return ok({ given: meant, entry: entryIn(check, meant, alphabet), sense });
}

export function secretOf(
  { given, entry, sense }: Proposal,
  { language, category }: Setup,
  chosenBy: string | null,
): Secret {
  const asGiven = { ...given, definition: sense ?? null, listable: false, chosenBy };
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

/** With what an outside dictionary knows of it, for when the game is over. */
export async function explained(secret: Secret, setup: Setup, words: Words): Promise<Secret> {
  const check = await checkRevealed(secret.word, setup.dictionary, words);
  const entry = entryIn(check, secret, alphabetOf(setup.language));
  if (entry?.cells.join('') !== secret.cells.join('')) return secret;
  // The round was played with its own article and clue, whatever its list says by now.
  const { written, article, clue, ...known } = entry;
  return { ...secret, ...known };
}
