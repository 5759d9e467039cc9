import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { foldLetter } from '@reverse-hangman/shared/letters/fold';
import type { ITrie } from 'cspell-trie-lib';

export type TrieNode = NonNullable<ReturnType<ITrie['data']['getNode']>>;

/** Hebrew marks a foreign sound with an apostrophe. After any other letter it ends an abbreviation. */
const takesApostrophe = /[גזצץ]$/;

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
