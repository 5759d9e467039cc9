// Which code page a file is in: the one in which its bytes spell the words of some language.
import type { ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { codePages } from '@reverse-hangman/shared/word-lists';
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

/** A language that has no alphabet here passes for one that has, in another of these. */
const latinPages = ['windows-1252', 'windows-1250', 'windows-1254', 'windows-1257'];

/** Those of writings that no alphabet here has, as chardet names them. */
const foreignPages = /^(ISO-8859-7|windows-1253|Shift_JIS|GB18030|Big5|EUC-)/;

export interface CodePage {
  encoding: string;
  /** Empty unless the encoding is in doubt. Then it comes first, and the other readings follow. */
  doubts: ListPreview['encodings'];
}

/** Quotes, bullets and the like, which stand beside words in any language. */
const typography = /^[\s‘’‚“”„«»–—•…€£°§]+|[\s‘’“”«»–—…€]+$/g;
const capitalInside = /\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}/u;

/** How well a run of letters and other bytes reads in a language, from -1 to 2. */
function weighToken(token: string, language: Language, weigh: Weigh): number {
  const word = token.replace(typography, '');
  if (word === '') return 2;
  // Folding would take the signs of ordinal numbers for a and o.
  if (capitalInside.test(word) || /[ªº]/.test(word)) return -1;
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

const decodedAs = (tokens: readonly string[], encoding: string): string[] =>
  iconv.decode(Buffer.from(tokens.join('\n'), 'latin1'), encoding).split('\n');

/** One for each different way in which the tokens read. */
function choicesFor(tokens: readonly string[], likeliest: string[]): CodePage['doubts'] {
  const choices = new Map<string, CodePage['doubts'][number]>();
  for (const encoding of [...likeliest, ...codePages]) {
    const words = decodedAs(tokens, encoding);
    const text = words.join();
    if (!choices.has(text) && !/[\p{Cc}\ufffd]/u.test(text))
      choices.set(text, { encoding, examples: words.slice(0, 4) });
  }
  return [...choices.values()];
}

interface Reading {
  encoding: string;
  language: Language;
  words: string[];
  weights: number[];
}

const hasSigns = (words: string[]): boolean => words.some((word) => /\p{S}|\p{Cc}/u.test(word));

/** Whether the words themselves show that no other Latin code page was meant. */
function isProved({ language, words, weights }: Reading, tokens: readonly string[]): boolean {
  const plentyOfWords = 20;
  if (words.length >= plentyOfWords && shareOf(weights, (weight) => weight < 0) <= 0.02)
    return true;
  // English has no letter of its own that would add to a common word's weight.
  const common = language === 'en' ? 1 : 2;
  return latinPages.every((page) => {
    const rival = decodedAs(tokens, page);
    if (hasSigns(rival) && !hasSigns(words)) return true;
    const disputed = weights.filter((_weight, nth) => rival[nth] !== words[nth]);
    return disputed.length === 0 || shareOf(disputed, (weight) => weight >= common) >= 0.5;
  });
}

export function chooseCodePage(bytes: Buffer, given: Language | undefined, weigh: Weigh): CodePage {
  const { high, ascii } = tokensIn(bytes);
  const readings = Object.entries({ ...usualPages, ...rarerPages }).flatMap(
    ([encoding, spoken]) => {
      const words = decodedAs(high, encoding);
      return spoken.map((language) => {
        const weights = words.map((token) => weighToken(token, language, weigh));
        const context = mean(ascii.map((word) => weigh(word, language)));
        const bonus = (language === given ? 0.6 : 0) - (encoding in rarerPages ? 0.15 : 0);
        return { encoding, language, words, weights, score: mean(weights) + context + bonus };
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
  const isAsGiven = best.language === given && best.weights.every((weight) => weight >= 0);
  const ranked = readings.toSorted((one, other) => other.score - one.score);
  const isTied = ranked.some(
    ({ words, score }) => best.score - score < 0.05 && words.join() !== best.words.join(),
  );
  const isSure = isAsGiven || (!isTied && isProved(best, high));
  const likeliest = ranked.map(({ encoding }) => encoding);
  return { encoding: best.encoding, doubts: isSure ? [] : choicesFor(high, likeliest) };
}
