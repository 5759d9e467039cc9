import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { first } from './sample';

/** What Windows-1252 shows for the bytes that continue a character of UTF-8. */
const tail = '[\\x80-\\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]';
const misread = new RegExp(`[ÂÃÄÅÐÑÒ×ØÙ]${tail}|(â[€\\x80]|á[ƒ\\x83]|ï»)${tail}`);

/** Only what is written in the alphabets here, and around their words. */
const plausible =
  /^[\0-\u017fʼ\u0400-\u0491\u05d0-\u05f4\u060c-\u064a\u10d0-\u10ff\u2000-\u20ac\ufeff]*$/;

/** The text that would look like this if its UTF-8 were read in a code page, or null. */
function restore(text: string, encoding: string): string | null {
  // Windows shows the few bytes that a code page lacks as control codes of the same number.
  const parts = text
    .split(/([\x80-\x9f])/)
    .map((part, nth) => iconv.encode(part, nth % 2 ? 'latin1' : encoding));
  const bytes = Buffer.concat(parts);
  const isLossless = bytes.toString('latin1').split('?').length === text.split('?').length;
  return isLossless && isUtf8(bytes) ? bytes.toString() : null;
}

const mendLine = (line: string): string =>
  (misread.test(line) ? restore(line, 'windows-1252') : null) ?? line;

/** In these, real words can look misread, so a file is mended only if all of it does. */
const otherPages = ['windows-1250', 'windows-1251', 'macintosh'];

/** Restores text that was UTF-8 once, and was then read in a code page: `Ã¤` for `ä`. */
export function mendMojibake(text: string): string {
  const sample = first(text.matchAll(/[^\0-\x7f]{1,600}/g), 50).join(' ');
  if (sample === '') return text;
  const page = otherPages.find((one) => plausible.test(restore(sample, one) ?? '\ufffd'));
  const whole = page && !restore(sample, 'windows-1252') ? restore(text, page) : null;
  return whole ?? (misread.test(text) ? text.replace(/[^\r\n]+/g, mendLine) : text);
}
