import { randomInt } from 'node:crypto';
import type { Wording } from '@reverse-hangman/shared/contracts/wording';
import type { WordCheck } from '@reverse-hangman/shared/contracts/words';
import { alphabetOf, type Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct, fold, normalise } from '@reverse-hangman/shared/letters/fold';
import { playedWordIn } from '@reverse-hangman/shared/played-word';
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

/** An own list's word may be typed as the list has it, with its article. */
async function findWritten(
  dictionary: OpenDictionary,
  text: string,
  alphabet: Alphabet,
): Promise<Found | null> {
  const played = dictionary.entriesSpelled && playedWordIn(alphabet.language)(text);
  return typeof played === 'object' && played.article
    ? findListed(dictionary, played.spelling, alphabet)
    : null;
}

/** Of "der See" and "die See", the one that was typed. Failing that, a game may be dealt either. */
async function wordingOf(
  dictionary: OpenDictionary,
  spelling: string,
  { word, asker }: Query,
): Promise<Wording> {
  const all = (await dictionary.entriesSpelled?.(spelling)) ?? [];
  const [first] = word.trim().toLowerCase().split(' ');
  const typed = all.filter(({ article }) => article?.toLowerCase() === first);
  const entries = typed.length > 0 ? typed : all;
  if (entries.length === 0) return {};
  const entry = entries[asker.purpose === 'public' ? 0 : randomInt(entries.length)];
  return {
    written: entry?.text,
    article: entry?.article ?? undefined,
    clue: entry?.clue ?? undefined,
  };
}

async function find(
  dictionary: OpenDictionary,
  { word, listOnly, category, asker }: Query,
  alphabet: Alphabet,
): Promise<Found | null> {
  const listed =
    (await findListed(dictionary, word, alphabet)) ??
    (await findWritten(dictionary, word, alphabet));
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
    ...(found && (await wordingOf(dictionary, word, query))),
    offensive,
  };
}
