import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import type { ListOptions, ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { encodings } from '@reverse-hangman/shared/word-lists';
import { detect } from 'chardet';
import iconv from 'iconv-lite';
import type { Judge } from './evidence';
import { guessLanguage, outweighs } from './language';
import { shareOf, spread } from './sample';
import { excerpt, unreadable } from './unreadable';

export interface Decoded extends Pick<ListPreview, 'encoding' | 'encodings'> {
  /** With `\n` for every line end. A broken byte is U+FFFD in it. */
  text: string;
  isSure: boolean;
}

interface Choice {
  encoding: string;
  words: readonly string[];
  /** Those that are not ASCII. */
  odd: readonly string[];
}

const sampleBytes = 65_536;
const control = /[^\P{Cc}\s\x80-\x9f](?!\[)/gu;
const inOneScript = new RegExp(
  ['Latin', 'Cyrillic', 'Hebrew', 'Arabic', 'Georgian']
    .map((script) => `^[\\p{sc=${script}}\\p{M}\\p{P}\\s]+$`)
    .concat('^[\\p{Sc}\\p{P}\\s°]+$')
    .join('|'),
  'u',
);

function isText(text: string): boolean {
  const start = text.slice(0, sampleBytes);
  return (start.match(control) ?? []).length <= 1 + start.length / 100;
}

function choiceOf(sample: Buffer, encoding: string): Choice {
  const words = iconv.decode(sample, encoding).match(/[^\t-\r -@[-`{-~]{1,64}/g) ?? [];
  const odd = words.filter((word) => /[^a-z]/i.test(word));
  return { encoding, words: spread(words, 60), odd: spread(odd, 60) };
}

/** What a person can choose from: each different way in which the sample reads as writing. */
function choicesFor(sample: Buffer): Choice[] {
  const all = encodings.map((encoding) => choiceOf(sample, encoding));
  return all.filter(
    ({ odd }, nth) =>
      shareOf(odd, (word) => !inOneScript.test(word)) <= 1 / 3 &&
      all.findIndex((other) => other.odd.join() === odd.join()) === nth,
  );
}

const typography = /^[\s‘’‚“”„«»–—•…€£°§]+|[\s‘’“”«»–—…€]+$/g;

/** Quotes and bullets account for odd bytes as well as a letter of the language does. */
function weighOdd(text: string, language: Language, { weigh }: Judge): number {
  const word = text.replace(typography, '').replace(/[\s–—]/g, ' ');
  if (word.length <= 1) return word === '' ? 2 : 0;
  if (/\p{Ll}\p{Lu}/u.test(word)) return -1;
  return weigh(word, language) + Number(/^[a-z ’]+$/i.test(word));
}

/** A detector is often wrong on a short list, so its word stands only if the vocabulary agrees. */
function weighChoices(
  sample: Buffer,
  detected: string,
  { language }: Pick<ListOptions, 'language'>,
  judge: Judge,
): Omit<Decoded, 'text'> {
  const ranking = choicesFor(sample)
    .map(({ encoding, words, odd }) => {
      // The clues may be in another language than the one that is given.
      const spoken = [
        language,
        ...[odd, words].map((some) => guessLanguage(some, judge).ranking[0]),
      ].flatMap((one) => one ?? []);
      const weights = odd.map((word) =>
        Math.max(...spoken.map((one) => weighOdd(word, one, judge))),
      );
      const [own = 'en'] = spoken;
      const context = shareOf(words, (word) => judge.weigh(word, own) > 0);
      const score = weights.reduce((total, weight) => total + weight / odd.length, context);
      return { encoding, words, odd, weights, score };
    })
    .sort((a, b) => b.score - a.score);
  const [best, ...rivals] = ranking;
  if (!best) return { encoding: detected, encodings: [], isSure: false };

  const isDetected = choiceOf(sample, detected).odd.join() === best.odd.join();
  // A language that has no alphabet here passes for one that has, in another code page.
  const isKnown =
    best.weights.length >= (best.odd.some((word) => /[a-z]/i.test(word)) ? 20 : 5) ||
    (isDetected && best.words.length >= 20 && guessLanguage(best.words, judge).isSure) ||
    shareOf(best.weights, (weight) => weight > 1) >= 0.5 ||
    (language !== undefined && best.odd.every((word) => judge.weigh(word, language) >= 0)) ||
    (isDetected && !rivals.some(({ encoding }) => /^windows-125[0247]/.test(encoding))) ||
    best.encoding.startsWith('UTF');
  return {
    encoding: best.encoding,
    encodings: ranking.map(({ encoding, words, odd }) => ({
      encoding,
      examples: (odd.length > 0 ? odd : words).slice(0, 4).map(excerpt),
    })),
    isSure:
      (isDetected || judge.isUnattended) &&
      isKnown &&
      shareOf(best.weights, (weight) => weight < 0) <= 0.25 &&
      rivals.every(({ encoding, weights }) =>
        outweighs(best.weights, weights, isDetected && !encoding.startsWith('windows') ? 0 : 1),
      ),
  };
}

export function decode(
  bytes: Buffer,
  given: Pick<ListOptions, 'language' | 'encoding'>,
  judge: Judge,
): Decoded {
  const from = Math.max(0, bytes.toString('latin1').search(/[\x80-\xff]/) - 1024) & ~3;
  const sample = bytes.subarray(from, from + sampleBytes);
  const detected = isUtf8(bytes) ? 'UTF-8' : (detect(sample) ?? 'UTF-8');
  const isUnicode = detected.startsWith('UTF') && isText(iconv.decode(sample, detected));
  const found = isUnicode
    ? { encoding: detected, encodings: [], isSure: true }
    : weighChoices(sample, detected, given, judge);

  const encoding = given.encoding ?? found.encoding;
  const text = iconv.decode(bytes, encoding);
  if (!isText(text)) {
    throw unreadable('not-text', 'This file is not text. Save the words as plain text or as CSV.');
  }
  const isSure = found.isSure || given.encoding !== undefined;
  if (!isSure && found.encodings.length === 0) {
    throw unreadable(
      'garbled',
      'The letters of this file make no sense in any encoding that is read here. Save it as UTF-8.',
    );
  }
  const lines = stripVTControlCharacters(text).replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n');
  return { encoding, encodings: found.encodings, isSure, text: lines };
}
