// A process that writes each dictionary that it is sent, and answers with its entry for the index.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Entry } from '../src/bundled/files';
import { noLists, readCategories } from './categories/read';
import { figuresOf, filesOf, type Derived } from './derived';
import { deriveEnglish } from './english/derive';
import { deriveMedical } from './english/medical';
import { formsFileOf } from './forms/forms';
import { readHunspellVocabulary } from './languages/hunspell';
import { deriveMaltese } from './languages/maltese';
import { readTrieVocabulary } from './languages/trie';
import { deriveFrom } from './languages/vocabulary';
import type { Source } from './sources';

const [folder = ''] = process.argv.slice(2);

async function derive({ id, language, judge }: Source): Promise<Derived> {
  switch (judge) {
    case 'tables':
      if (id === 'mt') return deriveMaltese();
      return id === 'en' ? deriveEnglish() : deriveMedical();
    case 'hunspell':
      return deriveFrom(language, await readHunspellVocabulary(language));
    case 'trie':
      return deriveFrom(language, readTrieVocabulary(language));
  }
}

async function write(source: Source): Promise<Entry> {
  const derived = await derive(source);
  // A list of terms has no categories.
  const hasCategories = source.id === source.language;
  const lists = hasCategories ? readCategories(source.language, derived) : noLists;
  const files = { ...filesOf(derived, lists), ...(await formsFileOf(source, derived, lists)) };
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, source.id, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  return { ...source, ...figuresOf(derived, files), categories: [...lists.keys()] };
}

process.on(
  'message',
  (source: Source) => void write(source).then((entry) => process.send?.(entry)),
);
