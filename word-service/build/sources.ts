import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { Entry } from '../src/bundled/files';

export type Source = Pick<Entry, 'id' | 'name' | 'language' | 'judge'>;

const language = (id: Language, name: string, judge: Entry['judge'] = 'hunspell'): Source => ({
  id,
  name,
  language: id,
  judge,
});

/** The bundled dictionaries, in the order in which they are listed. */
export const sources: Source[] = [
  language('en', 'English', 'tables'),
  language('de', 'German'),
  language('nl', 'Dutch'),
  language('fr', 'French'),
  language('es', 'Spanish'),
  language('pt', 'Portuguese'),
  language('it', 'Italian'),
  language('sv', 'Swedish'),
  language('da', 'Danish'),
  language('nb', 'Norwegian'),
  language('pl', 'Polish'),
  language('cs', 'Czech'),
  language('hr', 'Croatian'),
  language('sr', 'Serbian'),
  language('uk', 'Ukrainian'),
  language('tr', 'Turkish'),
  language('mt', 'Maltese', 'tables'),
  language('ka', 'Georgian'),
  language('he', 'Hebrew', 'trie'),
  language('ar', 'Arabic', 'trie'),
  { id: 'en-medical', name: 'English medical terms', language: 'en', judge: 'tables' },
];
