import type { WordCheck, WordQuery } from '@reverse-hangman/shared/contracts/words';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct, fold, normalise } from '@reverse-hangman/shared/letters/fold';
import type { OpenDictionary } from './dictionary';
import type { LanguageFacts } from './language-facts';

type Found = Pick<WordCheck, 'word' | 'source' | 'definition'>;

async function findListed(
  dictionary: OpenDictionary,
  letters: string,
  typed: string,
): Promise<Found | null> {
  const listed = await dictionary.find(letters, typed);
  if (!listed) return null;
  const [usual = letters] = listed.spellings;
  return {
    word: listed.spellings.includes(typed) ? typed : usual,
    source: 'list',
    definition: listed.definition ?? undefined,
  };
}

async function findOutside(dictionary: OpenDictionary, word: string): Promise<Found | null> {
  const answer = await dictionary.outside?.(word);
  return answer?.exists ? { word, source: 'api', definition: answer.definition } : null;
}

/** The list answers first. The outside dictionary can only add words, and may fail. */
export async function checkWord(
  dictionary: OpenDictionary,
  { word, listOnly }: WordQuery,
  facts: LanguageFacts,
): Promise<WordCheck> {
  const alphabet = alphabetOf(dictionary.about.language);
  const typed = normalise(word, alphabet);
  const folded = fold(word, alphabet);
  const letters = folded?.letters ?? [];

  let found = folded && (await findListed(dictionary, letters.join(''), typed));
  if (folded && !found && !listOnly) found = await findOutside(dictionary, folded.cells.join(''));

  return {
    word: typed,
    exists: found !== null,
    letters,
    distinctLetters: countDistinct(letters),
    source: null,
    offensive: facts.isOffensive(alphabet.language, letters.join('')),
    ...found,
  };
}
