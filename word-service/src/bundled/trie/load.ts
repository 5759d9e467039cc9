import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { alphabetOf, type Alphabet, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { foldLetter } from '@reverse-hangman/shared/letters/fold';
import { decodeTrie, type ITrie } from 'cspell-trie-lib';
import { findRow } from '../../sorted-table';
import { files } from '../files';
import type { Find } from '../judge';
import { basesOf, cliticsOf } from './clitics';

export type TrieNode = NonNullable<ReturnType<ITrie['data']['getNode']>>;

/** Hebrew marks a foreign sound with an apostrophe. After any other letter it ends an abbreviation. */
export const takesApostrophe = /[גזצץ]$/;

/** Gives every spelling in the trie that has some folded letters. */
export function spellingsIn(trie: ITrie, alphabet: Alphabet): (letters: string) => string[] {
  const letterOf = new Map<string, string | null>();

  function walk(node: TrieNode, spelling: string, rest: string): string[] {
    const found = rest === '' && node.eow ? [spelling] : [];
    for (const [character, next] of node.entries()) {
      if (!letterOf.has(character)) letterOf.set(character, foldLetter(character, alphabet));
      const letter = letterOf.get(character);
      if (letter && rest.startsWith(letter))
        found.push(...walk(next, spelling + character, rest.slice(1)));
      if (character === "'" && takesApostrophe.test(spelling))
        found.push(...walk(next, spelling + character, rest));
    }
    return found;
  }

  return (letters) => walk(trie.data.getRoot(), '', letters);
}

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
