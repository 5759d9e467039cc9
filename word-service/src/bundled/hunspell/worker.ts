import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { ListedWord } from '../../dictionary';
import type { Find } from '../judge';
import { loadHunspell } from './load';
import { openSpeller, type Speller } from './speller';
import type { Assignment, Query } from './thread';

/** The thread is given one task at a time, so no language is loaded twice. */
const loaded = new Map<Language, { speller: Speller; find: Find }>();

export default async function find(query: Query): Promise<ListedWord | null> {
  const { folder, language, letters, typed } = query;
  let judge = loaded.get(language);
  if (!judge) {
    const speller = await openSpeller(language);
    judge = { speller, find: await loadHunspell(folder, language, speller) };
    loaded.set(language, judge);
  }
  return judge.find(letters, typed);
}

export function unload({ language }: Assignment): null {
  loaded.get(language)?.speller.dispose();
  loaded.delete(language);
  return null;
}
