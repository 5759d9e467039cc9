// A dictionary as admins have amended it. Its lexicon stays whole, since game-service amends its own.
import { editLines, type Rulings } from '@reverse-hangman/shared/node/rulings';
import type { Standing } from '@reverse-hangman/shared/node/sanctions';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import type { Catalogue } from './catalogue';
import type { Check } from './check';
import type { OpenDictionary } from './dictionary';
import { isOwnList, type OwnList } from './lists/own-list';

type RulingsIn = Standing['rulingsIn'];

const withAllowed = (dictionary: OpenDictionary, { allowed }: Rulings): OpenDictionary => ({
  ...dictionary,
  async find(letters, typed) {
    const listed = await dictionary.find(letters, typed);
    const word = allowed.get(letters);
    return listed ?? (word === undefined ? null : { spellings: [word], definition: null });
  },
});

/** No outside dictionary is asked about a blocked word. */
const lacking = (dictionary: OpenDictionary): OpenDictionary => ({
  ...dictionary,
  find: () => Promise.resolve(null),
  outside: null,
});

export const checkByRulings =
  (check: Check, rulingsIn: RulingsIn): Check =>
  async (dictionary, query) => {
    const rulings = rulingsIn(dictionary.about.id);
    if (!rulings) return check(dictionary, query);

    const found = rulings.blocks(query.word)
      ? null
      : await check(withAllowed(dictionary, rulings), query);
    // The dictionary's spelling may have other letters: "STRASSE" is "Straße".
    if (!found || rulings.blocks(found.word)) {
      const unknown = await check(lacking(dictionary), query);
      return { ...unknown, definition: undefined, offensive: true };
    }
    // An inflected word shows the meaning of its base form, which it names.
    const base = /^(\S+): /.exec(found.definition ?? '')?.[1] ?? '';
    const isHidden = rulings.blocks(base) || [found.word, base].some(rulings.hidesMeaningOf);
    return isHidden ? { ...found, definition: undefined, credit: undefined } : found;
  };

const revised = (about: Dictionary, rulings: Rulings | null): Dictionary =>
  rulings?.revision ? { ...about, revision: `${about.revision}-${rulings.revision}` } : about;

function withoutBlocked(dictionary: OpenDictionary, rulings: Rulings): OpenDictionary | OwnList {
  const without = async (text: Promise<Buffer>, isBlocked: Rulings['blocks']): Promise<Buffer> =>
    editLines(await text, (line) => (isBlocked(line.split('\t')[0] ?? '') ? null : line));
  const amended = {
    ...dictionary,
    about: revised(dictionary.about, rulings),
    lexicon: () => without(dictionary.lexicon(), rulings.blocksLetters),
  };
  if (!isOwnList(dictionary)) return amended;
  return {
    ...amended,
    words: () => without(dictionary.words(), rulings.blocks),
    written: () => without(dictionary.written(), rulings.blocks),
    async entries(query) {
      const page = await dictionary.entries(query);
      return { ...page, items: page.items.filter(({ word }) => !rulings.blocks(word)) };
    },
  };
}

/** For the public. A block gives its dictionary a new revision, so that browsers fetch it anew. */
export const publicCatalogue = (catalogue: Catalogue, rulingsIn: RulingsIn): Catalogue => ({
  list: async () => (await catalogue.list()).map((about) => revised(about, rulingsIn(about.id))),
  async open(id) {
    const dictionary = await catalogue.open(id);
    const rulings = rulingsIn(dictionary.about.id);
    return rulings?.revision ? withoutBlocked(dictionary, rulings) : dictionary;
  },
});
