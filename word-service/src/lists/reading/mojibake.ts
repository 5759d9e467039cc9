import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** What Windows-1252 shows for the bytes that continue a character of UTF-8. */
const tail = '[\\x80-\\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]';
const misread = new RegExp(`[ÂÃÄÅÐÑÒ×ØÙ]${tail}|(â€|áƒ|ï»)${tail}`);

function mendLine(line: string): string {
  if (!misread.test(line)) return line;
  const bytes = Buffer.from(
    line.replace(/[^\0-\xff]/g, (one) => iconv.encode(one, 'windows-1252').toString('latin1')),
    'latin1',
  );
  return isUtf8(bytes) ? bytes.toString() : line;
}

/** Restores the lines that were UTF-8 once, and were then read as Windows-1252: `Ã¤` for `ä`. */
export const mendMojibake = (text: string): string =>
  misread.test(text) ? text.replace(/[^\r\n]+/g, mendLine) : text;
