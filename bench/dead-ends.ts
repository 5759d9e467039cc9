// The share of everyday words that the word check accepts, and that lose as dead ends in Ghost.
// npm run bench:dead-ends
import { readFileSync } from 'node:fs';
import { defaultMinLength, vocabularies } from '@reverse-hangman/shared/games/ghost/terms';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { growTree } from '../game-service/src/games/ghost/grow';
import { isWord, nodeOf, type Tree } from '../game-service/src/games/ghost/tree';
import { parseLexicon } from '../game-service/src/games/lexicon';
import { everydayWords, inflectedWords } from './everyday/words';
import { start } from './server-process';

/** Whether somebody who spells it leaves the tree before a word has ended the round. */
function isDeadEnd(tree: Tree, word: string): boolean {
  for (let length = 1; length <= word.length; length++) {
    const node = nodeOf(tree, word.slice(0, length));
    if (node === null) return true;
    if (isWord(tree, node)) return false;
  }
  return false;
}

const server = await start(['dist/cli.js', 'serve']);
const api = server.api();
const counts = [];

for (const [language, words] of everydayWords) {
  const accepted: string[] = [];
  for (const word of [...words, ...(inflectedWords.get(language) ?? [])]) {
    const { exists } = await api('POST /words/check', { body: { word, dictionary: language } });
    const letters = fold(word, alphabetOf(language))?.letters.join('') ?? '';
    if (exists && letters.length >= defaultMinLength) accepted.push(letters);
  }

  const [lines = '', formLines] = ['lexicon', 'forms'].map((name) =>
    readFileSync(`dist/dictionaries/${language}/${name}.tsv`, 'utf8'),
  );
  const lexicon = parseLexicon(lines, formLines);
  const [entries, forms] = [[...lexicon.entries()], [...lexicon.forms()]];
  const deadEndsWith = (some: typeof forms): string[] => {
    const trees = vocabularies.map((one) => growTree(entries, defaultMinLength, one, some));
    return accepted.filter((word) => trees.some((tree) => isDeadEnd(tree, word)));
  };
  counts.push({ language, accepted, baseline: deadEndsWith([]), deadEnds: deadEndsWith(forms) });
}
await server.stop();

const all = {
  language: 'all',
  accepted: counts.flatMap(({ accepted }) => accepted),
  baseline: counts.flatMap(({ baseline }) => baseline),
  deadEnds: counts.flatMap(({ deadEnds }) => deadEnds),
};
console.table(
  [...counts, all].map(({ language, accepted, baseline, deadEnds }) => {
    const share = ({ length }: string[]): string => ((100 * length) / accepted.length).toFixed(1);
    return {
      language,
      accepted: accepted.length,
      'baseline: lexicon alone, %': share(baseline),
      'dead ends, %': share(deadEnds),
      which: language === all.language ? '' : deadEnds.slice(0, 8).join(' '),
    };
  }),
);
