import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { Parser } from 'htmlparser2';
import * as z from 'zod';
import { definitionAmong, type Sense } from './outside-dictionary';

/** By language: what a term means, in those where it is a word. Empty if nothing can be shown. */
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
  English: ['en'],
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

const unfitCategory = /Category:.*(vulgar|offensive|derogatory|slur|swear_word)/i;

/** The API keeps the element of a sense's labels, but mostly not their text. A category may tell. */
function senseIn(html: string): Sense {
  let text = '';
  let hidden = 0;
  const labels: string[] = [];
  // Examples and finer senses come as lists inside a definition.
  const hides = (tag: string): number => Number(/^(style|script|ol|ul|dl)$/.test(tag));
  new Parser({
    onopentag(tag, { class: classes = '', href = '' }) {
      hidden += hides(tag);
      if (hidden > 0) return;
      if (classes.includes('usage-label-sense')) labels.push('');
      if (unfitCategory.test(href)) labels.push('offensive');
    },
    onclosetag: (tag) => (hidden -= hides(tag)),
    ontext: (piece) => (text += hidden > 0 ? '' : piece),
  }).end(html);
  text = text.trim();
  return { text, labels: text.startsWith('(') ? labels.filter(Boolean) : labels };
}

export function meaningsOn(page: z.infer<typeof pageSchema>): Meanings {
  const senses = new Map<Language, Sense[]>();
  for (const { language, partOfSpeech, definitions } of Object.values(page).flat()) {
    if (!Object.hasOwn(headings, language) || !wordClass.test(partOfSpeech)) continue;
    const all = definitions.map(({ definition }) => senseIn(definition)).filter(({ text }) => text);
    const ofWord = all.filter(({ text }) => !noWord.test(text));
    if (all.length > 0 && ofWord.length === 0) continue;
    for (const code of headings[language] ?? [])
      senses.set(code, [...(senses.get(code) ?? []), ...ofWord]);
  }
  return Object.fromEntries(
    Array.from(senses, ([code, its]) => [code, definitionAmong(its) ?? '']),
  );
}
