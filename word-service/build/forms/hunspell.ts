import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { HunspellReader } from 'hunspell-reader';
import { canBeSpoken, elides } from '../../src/bundled/hunspell/habits';
import { hunspellPath, openSpeller } from '../../src/bundled/hunspell/speller';
import { lettersIn } from '../letters';
import type { Reach } from './reach';

/** These Portuguese flags add pronouns after a hyphen, thousands to a verb. */
const withoutPronouns = (flags: string, language: Language): string =>
  language === 'pt' ? flags.replace(/[kmnopqrsv]/g, '') : flags;

/** All that the affix rules make of some stems. */
async function expand(stems: Set<string>, language: Language): Promise<string[]> {
  const { dic, aff } = await HunspellReader.createFromFiles(
    hunspellPath(language, 'index.aff'),
    hunspellPath(language, 'index.dic'),
  );
  // A second affix would only put "l'" and its like before every form.
  const maxAffixes = elides(language) ? 1 : 2;
  return dic.flatMap((line) => {
    const [stem = '', flags = ''] = line.split(/[\s/]/, 2);
    if (!stems.has(stem.replaceAll('ĳ', 'ij'))) return [];
    return aff
      .applyRulesToDicEntry(`${stem}/${withoutPronouns(flags, language)}`, maxAffixes)
      .map(({ word }) => word);
  });
}

/** The folded inflections of some stems, as far as a round can go. */
export async function inflect(
  stems: Set<string>,
  language: Language,
  reach: Reach,
): Promise<string[]> {
  const lettersOf = lettersIn(language);
  const joins = elides(language) ? /['’-]/ : /-/;
  const spellings = new Map<string, string[]>();
  for (const spelling of await expand(stems, language)) {
    const letters = joins.test(spelling) ? null : lettersOf(spelling);
    if (letters !== null) spellings.set(letters, [...(spellings.get(letters) ?? []), spelling]);
  }

  // The library knows only some of Hunspell's restrictions, so the word check has the last word.
  const speller = await openSpeller(language);
  const isAccepted = (spelling: string): boolean =>
    speller.accepted(spelling.toLocaleLowerCase(language)) !== undefined;
  const forms = reach.among(
    [...spellings.keys()],
    (letters) => canBeSpoken(letters, language) && (spellings.get(letters) ?? []).some(isAccepted),
  );
  speller.dispose();
  return forms;
}
