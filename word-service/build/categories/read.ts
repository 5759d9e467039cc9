import { existsSync, readFileSync } from 'node:fs';
import { categories, type Category } from '@reverse-hangman/shared/games/hangman/terms';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { isUnfit } from '@reverse-hangman/shared/unfit-sense';
import type { Derived, Listed, Lists } from '../derived';
import { lettersIn } from '../letters';

/** Well-known sovereign states, without those whose names come with brackets or abbreviations. */
const regions = `
  AD AE AF AL AM AO AR AT AU AZ BA BB BD BE BF BG BH BO BR BS BT BW BY CA CH CL CM CN CO CR CU CY
  CZ DE DK DO DZ EC EE EG ER ES ET FI FJ FR GB GE GH GM GR GT HN HR HT HU ID IE IL IN IQ IR IS IT
  JM JO JP KE KH KP KR KW KZ LA LB LI LK LT LU LV LY MA MC MD ME MG MK ML MN MT MU MV MX MY MZ NA
  NG NI NL NO NP NZ OM PA PE PG PH PK PL PT PY QA RO RS RU RW SA SC SD SE SG SI SK SM SN SO SV SY
  TD TG TH TN TR TZ UA UG US UY UZ VA VE VN YE ZA ZM ZW
`
  .trim()
  .split(/\s+/);

const englishNames = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
const inEnglish = (region: string): string => englishNames.of(region)?.replace('&', 'and') ?? '';

/** The names are Node's and vary with its version, so one that the alphabet cannot spell is left out. */
function countriesIn(language: Language): { text: string; meaning?: string }[] {
  const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
  if (names.resolvedOptions().locale !== language) return [];
  const lettersOf = lettersIn(language);
  return regions
    .map((region) =>
      language === 'en'
        ? { text: inEnglish(region) }
        : { text: names.of(region) ?? '', meaning: inEnglish(region) },
    )
    .filter(({ text }) => lettersOf(text) !== null);
}

export const noLists: Lists = new Map();

const maxEntryLength = 40;

/**
 * The text has a `[category]` line before each list, and commas or line ends between entries. An
 * entry may end with ` = ` and its meaning.
 */
export function parseLists(text: string, language: Language, offensive: Set<string>): Lists {
  const lettersOf = lettersIn(language);
  const offends = (part: string): boolean => offensive.has(lettersOf(part) ?? '');
  function faultOf({ text, letters, meaning }: Listed, earlier: Listed[]): string | null {
    if (letters === '') return 'is not made of letters of the alphabet';
    if (text.length > maxEntryLength) return `has over ${maxEntryLength} characters`;
    if ([text, ...text.split(/[ -]/)].some(offends) || isUnfit(meaning ?? '')) return 'may offend';
    return earlier.some((one) => one.letters === letters) ? 'is there twice' : null;
  }
  function parseEntry(entry: string): Listed {
    const [text = '', meaning] = entry.split(' = ');
    return { text, letters: lettersOf(text) ?? '', meaning };
  }

  const lists = new Map<Category, Listed[]>();
  const faults: string[] = [];
  for (const [, name, body = ''] of text.matchAll(/^\[(.*)\]([^[]*)/gm)) {
    const category = categories.find((id) => id === name);
    const entries = body
      .split(/[,\n]/)
      .flatMap((entry) => entry.trim() || [])
      .map(parseEntry);
    if (category) lists.set(category, entries);
    else faults.push(`[${name}] is no category`);
    entries.forEach((entry, index) => {
      const fault = faultOf(entry, entries.slice(0, index));
      if (fault) faults.push(`"${entry.text}" ${fault}`);
    });
  }
  if (faults.length > 0) throw new Error(`In the categories of ${language}: ${faults.join('; ')}.`);
  return lists;
}

/**
 * A language's countries, and what its file in `lists` has. Those files are model-written, and no
 * native speaker has reviewed them. An entry that is given no meaning there has its everyday one,
 * unless it is a saying.
 */
export function readCategories(language: Language, { offensive, define }: Derived): Lists {
  const file = new URL(`lists/${language}.txt`, import.meta.url);
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const lists = parseLists(text, language, new Set(offensive));
  const lettersOf = lettersIn(language);

  function entriesOf(id: Category): Listed[] {
    const listed = lists.get(id) ?? [];
    if (id === 'countries' && listed.length === 0)
      return countriesIn(language).map((one) => ({ ...one, letters: lettersOf(one.text) ?? '' }));
    if (id === 'countries' || id === 'sayings') return listed;
    return listed.map((one) => ({ ...one, meaning: one.meaning ?? define?.(one.text) }));
  }

  return new Map(
    categories
      .map((id) => [id, entriesOf(id)] as const)
      .filter(([, entries]) => entries.length > 0),
  );
}
