// Which code page a file is in: the one in which its bytes spell the words of some language.
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { detect } from 'chardet';
import iconv from 'iconv-lite';
import type { Weigh } from './evidence';
import { first, shareOf, spread, sum } from './sample';
import { unreadable } from './unreadable';

const western: Language[] = ['en', 'de', 'nl', 'fr', 'es', 'pt', 'it', 'sv', 'da', 'nb'];
const central: Language[] = ['pl', 'cs', 'hr'];
const cyrillic: Language[] = ['uk', 'sr'];

const windowsPages: Record<string, Language[]> = {
  'windows-1252': western,
  'windows-1250': central,
  'windows-1254': ['tr'],
  'windows-1251': cyrillic,
  'windows-1255': ['he'],
  'windows-1256': ['ar'],
  'ISO-8859-3': ['mt'],
};

/** These are taken only where they read better than the usual ones. */
const rarerPages: Record<string, Language[]> = {
  'ISO-8859-15': western,
  'ISO-8859-2': central,
  'ISO-8859-5': cyrillic,
  'ISO-8859-6': ['ar'],
  'KOI8-U': ['uk'],
  macintosh: western,
  IBM850: western,
  IBM852: central,
};

/** Those of writings that no alphabet here has, as chardet names them. */
const foreignPages = /^(ISO-8859-7|windows-1253|Shift_JIS|GB18030|Big5|EUC-)/;

export interface CodePage {
  encoding: string;
  /** Where the bytes spell other words just as well: the languages that it lies between. */
  doubts: Language[];
}

const typography = /[\s“”„«»–—•…]+|(?<!\p{L})[‘’]|[‘’](?!\p{L})/u;
const capitalInside = /\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}/u;

const decode = (raw: string, encoding: string): string =>
  iconv.decode(Buffer.from(raw, 'latin1'), encoding);

export function chooseCodePage(bytes: Buffer, given: Language | undefined, weigh: Weigh): CodePage {
  const tokens = first(bytes.toString('latin1').matchAll(/[a-z\x80-\xff]+/gi), 500_000).map(
    ([token]) => token,
  );
  const isHigh = (token: string): boolean => /[\x80-\xff]/.test(token);
  const high = spread(tokens.filter(isHigh), 120).join('\n').slice(0, 8000);
  const ascii = spread(
    tokens.filter((token) => !isHigh(token)),
    60,
  );
  const highCount = high.split('\n').length;

  const readings = Object.entries({ ...windowsPages, ...rarerPages }).flatMap(
    ([encoding, spoken]) => {
      const text = decode(high, encoding);
      const lines = text.split('\n').map((line) => line.split(typography).filter(Boolean));
      return spoken.map((language) => {
        const weights = lines.map((words) =>
          Math.min(
            2,
            ...words.map((word) => (capitalInside.test(word) ? -1 : weigh(word, language))),
          ),
        );
        const context = sum(ascii.map((word) => weigh(word, language))) / Math.max(ascii.length, 1);
        const bonus = (language === given ? 0.6 : 0) - (encoding in rarerPages ? 0.1 : 0);
        return {
          encoding,
          language,
          text,
          weights,
          score: sum(weights) / highCount + context + bonus,
        };
      });
    },
  );
  const best = readings.reduce((one, other) => (other.score > one.score ? other : one));

  if (highCount >= 5 && shareOf(best.weights, (weight) => weight === 2) < 0.1) {
    const detected = detect(bytes.subarray(0, 65_536)) ?? '';
    if (foreignPages.test(detected)) return { encoding: detected, doubts: [] };
  }
  if (highCount >= 5 && shareOf(best.weights, (weight) => weight < 0) > 0.5) {
    throw unreadable(
      'garbled',
      'The letters of this file make no sense in any encoding that is read here. Save it as UTF-8.',
    );
  }
  const rivals = readings.filter(
    ({ score, text }) => best.score - score < 0.05 && text !== best.text,
  );
  const doubts = new Set([best, ...rivals].map(({ language }) => language));
  return { encoding: best.encoding, doubts: doubts.size > 1 ? [...doubts] : [] };
}
