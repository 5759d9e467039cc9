import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import type { ListOptions } from '@reverse-hangman/shared/contracts/word-lists';
import iconv from 'iconv-lite';
import { chooseCodePage, type CodePage } from './code-page';
import type { Weigh } from './evidence';
import { mendMojibake } from './mojibake';
import { shareOf } from './sample';
import { unreadable } from './unreadable';

const byteOrderMarks = Object.entries({
  'UTF-32LE': 'fffe0000',
  'UTF-32BE': '0000feff',
  'UTF-16LE': 'fffe',
  'UTF-16BE': 'feff',
  'UTF-8': 'efbbbf',
});

const sampleLength = 65_536;
/** But for spaces, the start of a terminal's colour code, and what a code page takes for letters. */
const control = /[^\P{Cc}\s\x80-\x9f](?!\[)/gu;

function countIn(text: string, pattern: RegExp): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

/** In every alphabet here, one byte of a letter's two is a control code. */
function unmarkedUtf16(bytes: Buffer): string | null {
  const pairs = Array.from({ length: Math.min(bytes.length, 4096) >> 1 }, (_, nth) => 2 * nth);
  const [even = 0, odd = 0] = [0, 1].map((side) =>
    shareOf(pairs, (at) => (bytes[at + side] ?? 0) <= 6 || bytes[at + side] === 0x10),
  );
  if (Math.abs(even - odd) < 0.5) return null;
  return odd > even ? 'UTF-16LE' : 'UTF-16BE';
}

/** A code page seldom makes a valid sequence by chance, so this allows for some broken ones. */
function isMostlyUtf8(bytes: Buffer): boolean {
  if (isUtf8(bytes)) return true;
  const text = bytes.toString();
  return countIn(text, /[^\0-\x7f\ufffd]/g) >= countIn(text, /\ufffd/g);
}

function refuseControls(text: string): void {
  const start = text.slice(0, sampleLength);
  if (countIn(start, control) > 1 + start.length / 100) {
    throw unreadable('not-text', 'This file is not text. Save the words as plain text or as CSV.');
  }
}

type Given = Pick<ListOptions, 'language' | 'encoding'>;

function encodingOf(bytes: Buffer, { language, encoding }: Given, weigh: Weigh): CodePage {
  if (encoding) return { encoding, doubts: [] };
  const start = bytes.toString('hex', 0, 4);
  const unicode =
    byteOrderMarks.find(([, mark]) => start.startsWith(mark))?.[0] ?? unmarkedUtf16(bytes);
  if (unicode) return { encoding: unicode, doubts: [] };
  refuseControls(bytes.toString('latin1', 0, sampleLength));
  return isMostlyUtf8(bytes)
    ? { encoding: 'UTF-8', doubts: [] }
    : chooseCodePage(bytes, language, weigh);
}

/** The text has `\n` for every line end, and nothing invisible. A broken byte is U+FFFD in it. */
export function decode(bytes: Buffer, given: Given, weigh: Weigh): CodePage & { text: string } {
  const page = encodingOf(bytes, given, weigh);
  const text = mendMojibake(iconv.decode(bytes, page.encoding));
  refuseControls(text);
  return {
    ...page,
    text: stripVTControlCharacters(text)
      .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
      .replace(/\p{Cf}|\0|[^\P{Cc}\s]$/gu, '')
      .replace(/[^\S\n\t ]/g, ' '),
  };
}
