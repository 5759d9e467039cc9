import {
  makeLexiconLine,
  maxCommonRarity,
  maxRarity,
} from '@reverse-hangman/shared/contracts/lexicon';
import { decodeTrie } from 'cspell-trie-lib';
import { files } from '../../src/bundled/files';
import type { Derived, Lists } from '../derived';
import { lettersIn } from '../letters';
import type { Source } from '../sources';
import { inflect } from './hunspell';
import { reachOf, type Reach } from './reach';
import { wordsInReach } from './trie';

/** The rarest words that are inflected. */
const maxInflectedRarity = 3;

/** A dictionary of tables has every form in its lexicon. */
async function inflectionsOf(
  { language, judge }: Source,
  { known = [], files: written }: Derived,
  categoryWords: string[],
  reach: Reach,
): Promise<string[]> {
  if (judge === 'trie')
    return wordsInReach(
      decodeTrie(written[files.trie] as Uint8Array<ArrayBuffer>),
      language,
      reach,
    );
  if (judge !== 'hunspell') return [];
  const stems = known
    .filter(({ rarity }) => rarity <= maxInflectedRarity)
    .flatMap(({ spelling, bases = [] }) => [spelling, ...bases]);
  return inflect(new Set([...stems, ...categoryWords]), language, reach);
}

/** The words that the lexicon lacks, and that would otherwise be dead ends in Ghost. */
export async function formsFileOf(
  source: Source,
  derived: Derived,
  lists: Lists,
): Promise<Derived['files']> {
  const reach = reachOf(derived.lexicon);
  const lettersOf = lettersIn(source.language);
  const categoryWords = [...lists.values()].flat().flatMap(({ text }) => text.split(' '));
  const inCategories = new Set(categoryWords.flatMap((word) => lettersOf(word) ?? []));
  const refused = new Set(String(derived.files[files.refused] ?? '').match(/\S+/g));
  const inflections = (await inflectionsOf(source, derived, categoryWords, reach)).filter(
    (letters) => !refused.has(letters) && !inCategories.has(letters),
  );

  const lines = [...inflections, ...inCategories]
    .filter((letters) => !reach.isListed(letters))
    .sort()
    .map((letters) =>
      inCategories.has(letters)
        ? makeLexiconLine({ letters, rarity: maxCommonRarity, use: 'name' })
        : // No filter has seen the inflections, so any of them may offend.
          makeLexiconLine({ letters, rarity: maxRarity, use: 'neither' }),
    );
  return { [files.forms]: lines.join('\n') };
}
