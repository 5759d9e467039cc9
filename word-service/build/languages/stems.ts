import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { readHunspellFile } from '../../src/bundled/hunspell/speller';

/** A line of a Hunspell dictionary. */
export interface Stem {
  word: string;
  /** As they are written. Each flag stands for a way to inflect the word, or for a mark. */
  flags: string;
}

export interface Stems {
  /** Those that are words on their own. */
  words: Stem[];
  /** Those that need an ending or a compound. */
  parts: Stem[];
  /** Whether the affix file's option, such as `KEEPCASE`, applies to a stem. */
  isMarked(stem: Stem, option: string): boolean;
}

export function readStems(language: Language): Stems {
  const affixes = readHunspellFile(language, 'index.aff').toString();
  const options = new Map<string, string | undefined>();
  function option(name: string): string | undefined {
    if (!options.has(name))
      options.set(name, new RegExp(`^${name}\\s+(\\S+)`, 'm').exec(affixes)?.[1]);
    return options.get(name);
  }
  const oneFlag = { num: /\d+/g, long: /../g }[option('FLAG') ?? ''] ?? /./gu;
  // The first AF line gives their count, so the sets of flags that follow are numbered from 1.
  const aliases = Array.from(affixes.matchAll(/^AF\s+(\S+)/gm), ([, flags = '']) => flags);

  function isMarked({ flags }: Stem, name: string): boolean {
    const mark = option(name);
    return (
      mark !== undefined && flags.includes(mark) && (flags.match(oneFlag)?.includes(mark) ?? false)
    );
  }

  const stems: Stems = { words: [], parts: [], isMarked };
  const lines = readHunspellFile(language, 'index.dic')
    .toString()
    .matchAll(/^([^\s/]+)(?:\/(\S*))?(?![^\s])(?! [^\s:]+(?:\/|$))/gm);
  for (const [, word = '', written = ''] of lines) {
    const flags = aliases.length > 0 && written ? (aliases[Number(written)] ?? '') : written;
    const stem = { word: word.replaceAll('ĳ', 'ij').replaceAll('’', "'"), flags };
    if (isMarked(stem, 'FORBIDDENWORD')) continue;
    const isPart = isMarked(stem, 'NEEDAFFIX') || isMarked(stem, 'ONLYINCOMPOUND');
    (isPart ? stems.parts : stems.words).push(stem);
  }
  return stems;
}
