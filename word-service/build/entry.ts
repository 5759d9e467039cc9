import { createHash } from 'node:crypto';
import { parseLexiconLine } from '@reverse-hangman/shared/contracts/lexicon';
import { countSuits } from '@reverse-hangman/shared/games/word-games';
import type { Entry } from '../src/bundled/files';

export function entryOf(names: Pick<Entry, 'id' | 'name' | 'language'>, lexicon: string): Entry {
  const words = lexicon.split('\n').filter(Boolean).map(parseLexiconLine);
  return {
    ...names,
    wordCount: words.length,
    suits: countSuits(words.filter(({ use }) => use === 'choose').map(({ letters }) => letters)),
    revision: createHash('sha256').update(lexicon).digest('hex').slice(0, 16),
  };
}
