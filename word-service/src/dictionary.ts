import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { OutsideDictionary } from './outside/outside-dictionary';

export interface ListedWord {
  /** Every way to write these letters, the most common first. */
  spellings: string[];
  definition: string | null;
}

/** Words are looked up by their folded letters. */
export interface OpenDictionary {
  id: string;
  name: string;
  alphabet: Alphabet;
  find(letters: string): ListedWord | null;
  isOffensive(letters: string): boolean;
  /** The words that the computer knows, in the format of the lexicon contract. */
  lexicon(): Promise<Buffer>;
  /** Asked about words that are not listed. */
  outside: OutsideDictionary | null;
}

export function findDictionary(dictionaries: OpenDictionary[], id: string): OpenDictionary {
  const dictionary = dictionaries.find((candidate) => candidate.id === id);
  if (dictionary) return dictionary;
  throw new ProblemError(
    'not-found',
    `There is no dictionary "${id}". GET /api/v1/dictionaries lists them.`,
  );
}

export const describe = ({ id, name, alphabet }: OpenDictionary): Dictionary => ({
  id,
  name,
  language: alphabet.language,
  letters: [...alphabet.letters],
  direction: alphabet.direction,
  categories: [],
});
