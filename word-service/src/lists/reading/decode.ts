import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import type { ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import { languages } from '@reverse-hangman/shared/letters/alphabet';
import { encodings } from '@reverse-hangman/shared/word-lists';
import { detect } from 'chardet';
import iconv from 'iconv-lite';
import type { Judge } from './evidence';
import { shareOf, spread } from './sample';
import { excerpt, unreadable } from './unreadable';

export interface Decoded extends Pick<ListPreview, 'encoding' | 'encodings'> {
  /** With `\n` for every line end. A broken byte is U+FFFD in it. */
  text: string;
  isSure: boolean;
}

const sampleBytes = 65_536;

/** Around the first byte that is not ASCII, since only those tell encodings apart. */
function sampleOf(bytes: Buffer): Buffer {
  const from = Math.max(0, bytes.toString('latin1').search(/[\x80-\xff]/) - 1024) & ~3;
  return bytes.subarray(from, from + sampleBytes);
}

function isText(text: string): boolean {
  const start = text.slice(0, sampleBytes);
  return (start.match(/[^\P{Cc}\s\x80-\x9f](?!\[)/gu) ?? []).length <= 1 + start.length / 100;
}

/** Those words that another encoding would spell otherwise, or all if there are none. */
function tellingWords(text: string): readonly string[] {
  const words = text.match(/[^\t-\r -@[-`{-~]{1,64}/g) ?? [];
  const odd = words.filter((word) => /[^a-z]/i.test(word));
  return spread(odd.length > 0 ? odd : words, 60);
}

/** Whether one language spells all of them so. A few must be common words too. */
const areKnown = (words: readonly string[], { weigh }: Judge): boolean =>
  languages.some(
    (language) =>
      words.every((word) => weigh(word, language) >= 0) &&
      (words.length >= 20 || shareOf(words, (word) => weigh(word, language) >= 2) >= 0.5),
  );

/** For a person to choose from: each different way in which the sample reads as text. */
function readingsOf(sample: Buffer, names: string[]): Decoded['encodings'] {
  const readings = new Map<string, Decoded['encodings'][number]>();
  for (const encoding of names) {
    const text = iconv.decode(sample, encoding);
    const words = tellingWords(text);
    const isWriting = shareOf(words, (word) => /[\p{C}\p{So}\p{sc=Han}]/u.test(word)) <= 1 / 3;
    if (isText(text) && isWriting && !readings.has(words.join()))
      readings.set(words.join(), { encoding, examples: words.slice(0, 4).map(excerpt) });
  }
  return [...readings.values()];
}

/** `chardet` is often wrong on a short list, so its code page stands only if the words bear it out. */
function encodingOf(bytes: Buffer, judge: Judge): Omit<Decoded, 'text'> {
  const sample = sampleOf(bytes);
  const named = isUtf8(bytes) ? 'UTF-8' : (detect(sample) ?? 'UTF-8');
  const isUnicode = isUtf8(bytes) || /^UTF-(16|32)/.test(named);
  if (isUnicode && isText(iconv.decode(sample, named)))
    return { encoding: named, encodings: [], isSure: true };

  const choices = readingsOf(sample, [
    'UTF-8',
    ...encodings.filter((one) => one === named),
    ...encodings,
  ]);
  const proposed = choices.find(({ examples }) => areKnown(examples, judge)) ?? choices[0];
  const encoding = proposed?.encoding ?? 'UTF-8';
  const words = tellingWords(iconv.decode(sample, encoding));
  const isSure =
    proposed !== undefined && encoding === named && (named === 'UTF-8' || areKnown(words, judge));
  return { encoding, encodings: choices, isSure };
}

export function decode(bytes: Buffer, given: string | undefined, judge: Judge): Decoded {
  const found = encodingOf(bytes, judge);
  const encoding = given ?? found.encoding;
  const text = iconv.decode(bytes, encoding);
  if (!isText(text)) {
    throw unreadable('not-text', 'This file is not text. Save the words as plain text or as CSV.');
  }
  const isSure = given !== undefined || found.isSure;
  if (!isSure && found.encodings.length === 0) {
    throw unreadable(
      'garbled',
      'The letters of this file make no sense in any encoding that is read here. Save it as UTF-8.',
    );
  }
  const lines = stripVTControlCharacters(text).replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n');
  return { ...found, encoding, isSure, text: lines };
}
