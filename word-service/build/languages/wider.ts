// Words from the cspell dictionaries that are wider than Hunspell's. The others add next to nothing.
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { TrieNode } from '../../src/bundled/trie/load';
import { readTrie } from '../cspell';
import type { Derived } from '../derived';
import { readPackageBytes } from '../packages';

/** A stem is of this kind if it has all of `endings`, of which the first makes its base form. */
interface Paradigm {
  endings: string[];
  without?: string;
}

interface Wider {
  name: string;
  file: string;
  /** What its words begin with. */
  initial: RegExp;
  /** The tries hold millions of forms, and names. These pick the nouns and verbs. */
  paradigms: Paradigm[];
}

const wider: Partial<Record<Language, Wider>> = {
  de: {
    name: '@cspell/dict-de-de',
    file: 'de_DE.trie.gz',
    initial: /\p{Lu}/u,
    // A name has no plural, and a place has its "Londoner".
    paradigms: [
      { endings: ['', 'en'], without: 'er' },
      { endings: ['e', 'en'], without: 'es' },
      { endings: ['chen', 'chens'], without: 'che' },
    ],
  },
  sr: {
    name: '@cspell/dict-sr-cyrl',
    file: 'dict/sr-cyrl.trie',
    initial: /\p{Ll}/u,
    paradigms: [
      { endings: ['ти', 'ћу'] },
      { endings: ['', 'а', 'има'], without: 'их' },
      { endings: ['а', 'ама', 'ом'] },
    ],
  },
};

const lengths = { min: 4, max: 13 };

function hasEnding(start: TrieNode, ending: string): boolean {
  let node: TrieNode | undefined = start;
  for (const character of ending) node = node?.get(character);
  return node?.eow ?? false;
}

/** Base forms, many of which Hunspell has too, and their source's licence. */
export function readWider(language: Language): { words: string[]; files: Derived['files'] } {
  const source = wider[language];
  if (!source) return { words: [], files: {} };
  const { name, file, initial, paradigms } = source;

  // Words that end alike share their nodes, so each is looked at once.
  const seen = new Map<TrieNode['id'], string[]>();
  function basesBelow(node: TrieNode, next: RegExp): string[] {
    const known = seen.get(node.id);
    if (known) return known;
    const bases = paradigms
      .filter(({ endings }) => endings.every((ending) => hasEnding(node, ending)))
      .filter(({ without }) => without === undefined || !hasEnding(node, without))
      .map(({ endings: [base = ''] }) => base);
    for (const [character, child] of node.entries()) {
      if (!next.test(character)) continue;
      for (const rest of basesBelow(child, /\p{Ll}/u))
        if (rest.length < lengths.max) bases.push(character + rest);
    }
    seen.set(node.id, bases);
    return bases;
  }

  const words = basesBelow(readTrie(name, file).data.getRoot(), initial);
  return {
    words: words.filter(({ length }) => length >= lengths.min),
    files: { 'licences/cspell.txt': readPackageBytes(name, 'LICENSE') },
  };
}
