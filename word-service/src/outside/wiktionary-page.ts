import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { Parser } from 'htmlparser2';
import * as z from 'zod';
import { shorten } from '../definitions';

/** By language: the first meaning of a term, in those where it is a word. It may be empty. */
export type Meanings = Partial<Record<Language, string>>;

/** The keys are language codes, or "other". Each entry names its own language. */
export const pageSchema = z.record(
  z.string(),
  z.array(
    z.object({
      language: z.string(),
      partOfSpeech: z.string().catch(''),
      definitions: z.array(z.object({ definition: z.string() })).catch([]),
    }),
  ),
);

const headings: Record<string, Language[]> = {
  German: ['de'],
  Dutch: ['nl'],
  French: ['fr'],
  Spanish: ['es'],
  Portuguese: ['pt'],
  Italian: ['it'],
  Swedish: ['sv'],
  Danish: ['da'],
  Norwegian: ['nb'],
  'Norwegian Bokmål': ['nb'],
  Polish: ['pl'],
  Czech: ['cs'],
  'Serbo-Croatian': ['hr', 'sr'],
  Ukrainian: ['uk'],
  Turkish: ['tr'],
  Maltese: ['mt'],
  Georgian: ['ka'],
  Hebrew: ['he'],
  Arabic: ['ar'],
};

/** Not among them: Proper noun, Symbol, Letter, Suffix, Root, Phrase. */
const wordClass =
  /^(noun|verb|participle|adjective|adverb|pronoun|p(re|ost)position|conjunction|interjection|numeral|determiner|article|particle)$/i;

/** An abbreviation is listed under the class of what it stands for. */
const noWord = /^(\([^)]*\) *)?(\w+ )?(abbreviation|initialism|acronym|misspelling) of\b/i;

function textOf(html: string): string {
  let text = '';
  let hidden = 0;
  // Examples and finer senses come as lists inside a definition.
  const hides = (tag: string): number => Number(/^(style|script|ol|ul|dl)$/.test(tag));
  new Parser({
    onopentag: (tag) => (hidden += hides(tag)),
    onclosetag: (tag) => (hidden -= hides(tag)),
    ontext: (piece) => (text += hidden > 0 ? '' : piece),
  }).end(html);
  return shorten(text);
}

export function meaningsOn(page: z.infer<typeof pageSchema>): Meanings {
  const meanings: Meanings = {};
  for (const { language, partOfSpeech, definitions } of Object.values(page).flat()) {
    if (!Object.hasOwn(headings, language) || !wordClass.test(partOfSpeech)) continue;
    const texts = definitions.map(({ definition }) => textOf(definition)).filter(Boolean);
    const meaning = texts.length === 0 ? '' : texts.find((text) => !noWord.test(text));
    for (const code of headings[language] ?? []) meanings[code] ??= meaning;
  }
  return meanings;
}
