// Which code page a file is in: the one in which its bytes spell the words of some language.
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { detect } from 'chardet';
import iconv from 'iconv-lite';
import type { Weigh } from './evidence';
import { mean, shareOf, spread } from './sample';
import { unreadable } from './unreadable';

const western: Language[] = ['en', 'de', 'nl', 'fr', 'es', 'pt', 'it', 'sv', 'da', 'nb'];
const central: Language[] = ['pl', 'cs', 'hr'];
const cyrillic: Language[] = ['uk', 'sr'];

const usualPages: Record<string, Language[]> = {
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

/** Quotes, bullets and the like, which stand beside words in any language. */
const typography = /^[\s‘’‚“”„«»–—•…€£°§]+|[\s‘’“”«»–—…€]+$/g;
const capitalInside = /\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}/u;

/** How well a run of letters and other bytes reads in a language, from -1 to 2. */
function weighToken(token: string, language: Language, weigh: Weigh): number {
  const word = token.replace(typography, '');
  if (word === '') return 2;
  if (capitalInside.test(word)) return -1;
  const weight = weigh(word.replace(/[\s–—]/g, ' '), language);
  // Typography accounts for the odd bytes as well as a letter of the language would.
  return word !== token && weight >= 0 && /^[a-z’]+$/i.test(word) ? weight + 1 : weight;
}

/** Runs of letters from all over the file: those with bytes beyond ASCII, and the others. */
function tokensIn(bytes: Buffer): { high: readonly string[]; ascii: readonly string[] } {
  const [high, ascii]: [string[], string[]] = [[], []];
  for (const [token] of bytes.toString('latin1').matchAll(/[a-z\x80-\xff]{1,64}/gi)) {
    const kind = /[\x80-\xff]/.test(token) ? high : ascii;
    if (kind.length < 100_000) kind.push(token);
  }
  return { high: spread(high, 120), ascii: spread(ascii, 60) };
}

export function chooseCodePage(bytes: Buffer, given: Language | undefined, weigh: Weigh): CodePage {
  const { high, ascii } = tokensIn(bytes);
  const decodedAs = (encoding: string): string =>
    iconv.decode(Buffer.from(high.join('\n'), 'latin1'), encoding);
  const readings = Object.entries({ ...usualPages, ...rarerPages }).flatMap(
    ([encoding, spoken]) => {
      const text = decodedAs(encoding);
      return spoken.map((language) => {
        const weights = text.split('\n').map((token) => weighToken(token, language, weigh));
        const context = mean(ascii.map((word) => weigh(word, language)));
        const bonus = (language === given ? 0.6 : 0) - (encoding in rarerPages ? 0.15 : 0);
        return { encoding, language, text, weights, score: mean(weights) + context + bonus };
      });
    },
  );
  const best = readings.reduce((one, other) => (other.score > one.score ? other : one));

  const misfits = high.length >= 5 ? shareOf(best.weights, (weight) => weight < 0) : 0;
  const isConfirmed = shareOf(best.weights, (weight) => weight === 2) >= 0.1;
  const detected = isConfirmed || high.length < 5 ? '' : (detect(bytes.subarray(0, 65_536)) ?? '');
  if (misfits > 0.3 && foreignPages.test(detected)) return { encoding: detected, doubts: [] };
  if (misfits > 0.5) {
    throw unreadable(
      'garbled',
      'The letters of this file make no sense in any encoding that is read here. Save it as UTF-8.',
    );
  }
  // A language that has no alphabet here can pass for one that has, with other letters.
  const secondOpinion = iconv.encodingExists(detected) ? decodedAs(detected) : best.text;
  const isDisputed = secondOpinion !== best.text && !best.weights.includes(2);
  const others = readings.filter(({ text }) => text !== best.text);
  const rivals = isDisputed
    ? others.sort((a, b) => b.score - a.score).slice(0, 3)
    : others.filter(({ score }) => best.score - score < 0.05);
  const doubts = new Set([best, ...rivals].map(({ language }) => language));
  return { encoding: best.encoding, doubts: doubts.size > 1 ? [...doubts] : [] };
}
