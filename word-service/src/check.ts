import type { WordCheck } from '@reverse-hangman/shared/contracts/words';
import { alphabetOf, type Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct, fold, normalise } from '@reverse-hangman/shared/letters/fold';
import type { Asker } from './asker';
import type { OpenDictionary } from './dictionary';
import type { LanguageFacts } from './language-facts';
import type { Meaning } from './outside/outside-dictionary';

export interface Query {
  word: string;
  listOnly: boolean;
  category?: string;
  asker: Asker;
}

export type Check = (dictionary: OpenDictionary, query: Query) => Promise<WordCheck>;

interface Found extends Pick<WordCheck, 'word' | 'source' | 'definition' | 'credit'> {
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
  { word, listOnly, category, asker }: Query,
  alphabet: Alphabet,
): Promise<Found | null> {
  const listed = await findListed(dictionary, word, alphabet);
  const outside = listOnly || category !== undefined ? null : dictionary.outside;
  if (!outside) return listed;
  if (!listed) {
    const found = await outside.lookUp(plainSpelling(word, alphabet), asker);
    return found && { ...found, source: 'api' };
  }
  if (listed.definition !== undefined || asker.purpose === 'secret') return listed;
  return { ...listed, ...(await outside.define(listed.word, asker)) };
}

/** The list answers first. The outside dictionary can only add words and meanings, and may fail. */
export async function checkWord(
  dictionary: OpenDictionary,
  query: Query,
  facts: LanguageFacts,
): Promise<WordCheck> {
  const alphabet = alphabetOf(dictionary.about.language);
  const found = fold(query.word, alphabet) && (await find(dictionary, query, alphabet));
  const word = found?.word ?? normalise(query.word, alphabet);
  const letters = lettersOf(word, alphabet);
  const forms = [letters.join(''), ...(found?.bases ?? [])];
  const offensive = forms.some((form) => facts.isOffensive(alphabet.language, form));

  async function meaning(): Promise<Meaning> {
    if (query.category !== undefined) {
      const entry = lettersOf(query.word, alphabet).join('');
      return { definition: (await dictionary.meaningIn?.(query.category, entry)) ?? undefined };
    }
    // An outside dictionary may explain a slur in words that no filter knows.
    if (found?.credit && offensive) return {};
    return { definition: found?.definition, credit: found?.credit };
  }

  return {
    word,
    exists: found !== null,
    letters,
    distinctLetters: countDistinct(letters),
    source: found?.source ?? null,
    ...(await meaning()),
    offensive,
  };
}
