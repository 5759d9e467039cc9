import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { decodeTrie } from 'cspell-trie-lib';
import { findRow } from '../../sorted-table';
import { files } from '../files';
import type { Find } from '../judge';
import { basesOf, cliticsOf } from './clitics';
import { spellingsIn } from './walk';

/** For Hebrew and Arabic, whose millions of forms come as a trie. */
export async function loadTrie(folder: string, language: Language): Promise<Find> {
  const usual = await readFile(join(folder, files.spellings));
  const refused = await readFile(join(folder, files.refused));
  const trie = decodeTrie(await readFile(join(folder, files.trie)));
  const spellingsOf = spellingsIn(trie, alphabetOf(language));

  return (letters, typed) => {
    if (findRow(refused, letters)) return null;
    const spellings = spellingsOf(letters);
    const listed = findRow(usual, letters)?.[0]?.split(',') ?? [];
    if (spellings.length + listed.length === 0) return null;
    return {
      // The Arabic trie also has such spellings as a final "ه" for "ة", so the usual one goes first.
      spellings:
        typed === letters && listed.length > 0 ? listed.slice(0, 1) : [...listed, ...spellings],
      definition: null,
      bases: basesOf(letters, cliticsOf(language)),
    };
  };
}
