import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { encodeITrieToBTrie, type ITrie } from 'cspell-trie-lib';
import { files } from '../../src/bundled/files';
import { basesOf, cliticsOf } from '../../src/bundled/trie/clitics';
import type { TrieNode } from '../../src/bundled/trie/load';
import { annotatedIn } from '../cldr';
import { readTrie } from '../cspell';
import { everydayWordsIn } from '../everyday';
import { lettersIn } from '../letters';
import { readPackageBytes } from '../packages';
import { readFrequent } from './frequent';
import { countriesIn } from './names';
import type { Known } from './known';
import { stemRarity, type Vocabulary } from './vocabulary';

/**
 * The tries are far too large to list. What follows the article in them, up to a length, is a noun
 * or an adjective with no pronoun attached. In Hebrew only "and from the" is sure to be the article.
 */
const nounBranches: Partial<Record<Language, [start: string, maxLength: number]>> = {
  he: ['ומה', 9],
  ar: ['ال', 6],
};

function nounsIn(trie: ITrie, language: Language): string[] {
  const [start = '', maxLength = 0] = nounBranches[language] ?? [];
  const nouns: string[] = [];
  function walk(node: TrieNode, word: string): void {
    if (node.eow && trie.has(word)) nouns.push(word);
    if (word.length === maxLength) return;
    for (const [character, next] of node.entries()) {
      if (/\p{L}/u.test(character)) walk(next, word + character);
    }
  }
  const branch = trie.data.getNode(start);
  if (!branch) throw new Error(`The trie of ${language} has no nouns.`);
  walk(branch, '');
  return nouns;
}

export function readTrieVocabulary(language: Language): Vocabulary {
  const name = `@cspell/dict-${language}`;
  const trie = readTrie(name, `${language}.trie.gz`);
  const clitics = cliticsOf(language);
  const lettersOf = lettersIn(language);
  const nouns = new Set(nounsIn(trie, language));
  const frequent = new Map(
    readFrequent(language).flatMap(({ spellings, rarity }) =>
      spellings
        .filter((word) => /^\p{L}+$/u.test(word) && trie.has(word))
        .map((word) => [word, rarity] as const),
    ),
  );

  // Names take no article, and nor do verbs.
  const headwords = [...frequent].flatMap(([word, rarity]): Known[] => {
    const spelling = word.slice(clitics.article.length);
    const isNoun =
      word.startsWith(clitics.article) && nouns.has(spelling) && frequent.has(spelling);
    return isNoun ? [{ spelling, rarity, isHeadword: true }] : [];
  });
  const forms = Array.from(frequent, ([spelling, rarity]) => ({
    spelling,
    rarity,
    isHeadword: false,
  }));
  const everyday = everydayWordsIn(language, (word) => trie.has(word)).map((word) => ({
    ...word,
    isHeadword:
      nouns.has(word.spelling) && annotatedIn(language).get(word.spelling)?.isName === true,
  }));
  const rest = Array.from(nouns, (spelling) => ({
    spelling,
    rarity: stemRarity,
    isHeadword: false,
  }));

  return {
    words: [
      ...[...headwords, ...forms, ...everyday].map((word) => ({
        ...word,
        bases: basesOf(lettersOf(word.spelling) ?? '', clitics),
      })),
      ...rest,
    ],
    // The name of a country may also be a word, as "Turkey" is.
    refused: countriesIn(language).filter((country) => !nouns.has(country)),
    coarse: [],
    files: {
      [files.trie]: encodeITrieToBTrie(trie),
      'licences/trie.txt': readPackageBytes(name, 'LICENSE'),
    },
  };
}
