import type { Language } from '@reverse-hangman/shared/letters/alphabet';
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
export function countriesIn(language: Language): { text: string; meaning?: string }[] {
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
