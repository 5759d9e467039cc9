import type { WordCheck, WordQuery } from '@reverse-hangman/shared/contracts/words';
import { alphabetOf, type Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct, fold, normalise } from '@reverse-hangman/shared/letters/fold';
import type { OpenDictionary } from './dictionary';
import type { LanguageFacts } from './language-facts';

export type Check = (dictionary: OpenDictionary, query: WordQuery) => Promise<WordCheck>;

interface Found extends Pick<WordCheck, 'word' | 'source' | 'definition'> {
  bases?: string[];
}

const lettersOf = (text: string, alphabet: Alphabet): string[] =>
  fold(text, alphabet)?.letters ?? [];

/** Without what no dictionary writes: vowel points, invisible characters and typographic signs. */
const plainSpelling = (text: string, alphabet: Alphabet): string =>
  normalise(text, alphabet)
    .replace(/[\p{M}\p{Cf}\u0640]/gu, '')
    .replace(/[\u2019\u02bc\u05f3]/g, "'")
    .replace(/[\u2010\u05be]/g, '-');

async function findListed(
  dictionary: OpenDictionary,
  text: string,
  alphabet: Alphabet,
): Promise<Found | null> {
  const typed = plainSpelling(text, alphabet);
  const listed = await dictionary.find(lettersOf(text, alphabet).join(''), typed);
  if (!listed) {
    // In capitals, German writes "SS" for "ß".
    const mayBeSharp = alphabet.letters.includes('ß') && text.includes('SS');
    return mayBeSharp ? findListed(dictionary, text.replace(/(.*)SS/, '$1ß'), alphabet) : null;
  }
  const [usual = typed] = listed.spellings;
  return {
    word: listed.spellings.includes(typed) ? typed : usual,
    source: 'list',
    definition: listed.definition ?? undefined,
    bases: listed.bases,
  };
}

async function find(
  dictionary: OpenDictionary,
  { word, listOnly }: WordQuery,
  alphabet: Alphabet,
): Promise<Found | null> {
  const listed = await findListed(dictionary, word, alphabet);
  const outside = listOnly ? null : dictionary.outside;
  if (!outside) return listed;
  if (listed)
    return { ...listed, definition: listed.definition ?? (await outside.define(listed.word)) };

  const answer = await outside.lookUp(plainSpelling(word, alphabet));
  return answer.exists ? { word: answer.word, source: 'api', definition: answer.definition } : null;
}

/** The list answers first. The outside dictionary can only add words and meanings, and may fail. */
export async function checkWord(
  dictionary: OpenDictionary,
  query: WordQuery,
  facts: LanguageFacts,
): Promise<WordCheck> {
  const alphabet = alphabetOf(dictionary.about.language);
  const found = fold(query.word, alphabet) && (await find(dictionary, query, alphabet));
  const word = found?.word ?? normalise(query.word, alphabet);
  const letters = lettersOf(word, alphabet);
  const forms = [letters.join(''), ...(found?.bases ?? [])];
  return {
    word,
    exists: found !== null,
    letters,
    distinctLetters: countDistinct(letters),
    source: found?.source ?? null,
    definition: found?.definition,
    offensive: forms.some((form) => facts.isOffensive(alphabet.language, form)),
  };
}
