import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { foldLetter } from '@reverse-hangman/shared/letters/fold';
import type { ITrie } from 'cspell-trie-lib';
import { takesApostrophe, type TrieNode } from '../../src/bundled/trie/load';
import type { Reach } from './reach';

/** The folded letters of the trie's words, clitics and all, as far as a round can go. */
export function wordsInReach(trie: ITrie, language: Language, reach: Reach): string[] {
  const alphabet = alphabetOf(language);
  const letterOf = new Map<string, string | null>();
  const words: string[] = [];

  /** Several spellings can fold to the same letters, and each has its node. */
  function walk(plain: TrieNode[], letters: string): void {
    const marked = takesApostrophe.test(letters)
      ? plain.flatMap((node) => node.get("'") ?? [])
      : [];
    const nodes = [...plain, ...marked];
    if (nodes.some(({ eow }) => eow)) {
      words.push(letters);
      if (reach.ends(letters)) return;
    }
    const next = new Map<string, TrieNode[]>();
    for (const [character, child] of nodes.flatMap((node) => [...node.entries()])) {
      if (!letterOf.has(character)) letterOf.set(character, foldLetter(character, alphabet));
      const letter = letterOf.get(character);
      if (letter) next.set(letter, [...(next.get(letter) ?? []), child]);
    }
    for (const [letter, children] of next) walk(children, letters + letter);
  }
  walk([trie.data.getRoot()], '');
  return words;
}
