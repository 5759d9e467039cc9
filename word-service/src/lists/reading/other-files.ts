// Files that people take for a word list, and what to tell them.
import { unreadable } from './unreadable';

const fromSheet = 'Save it as .xlsx or CSV, or copy the column of words and paste it.';
const fromDocument = 'Save it as plain text (.txt), or copy the words and paste them.';
const plainly = 'Send the words alone, one a line.';

/** By how the file starts, read as Latin-1. The first match counts. */
const binaries: [RegExp, string][] = [
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|mif|avif)|II\*\0|MM\0\*|BM.{4}\0{4})/s,
    'a picture. Type or paste the words as text.',
  ],
  [/^%PDF-/, 'a PDF document. Copy the words out of it and paste them.'],
  [/^PK\p{Cc}{2}.*opendocument\.spreadsheet/su, `a spreadsheet. ${fromSheet}`],
  [/^PK\p{Cc}{2}.*(word\/|opendocument\.text)/su, `a word processor's document. ${fromDocument}`],
  [
    /^\xd0\xcf.\xe0/s,
    'an old or locked Excel or Word file. Save it as .xlsx, CSV or plain text (.txt).',
  ],
  [/^\{\\rtf/, `a rich text document. ${fromDocument}`],
  [
    /^(PK[^\P{Cc}\s]{2}|\p{Cc}\x8b[^\P{Cc}\s]|7z\xbc\xaf|Rar!\p{Cc})/u,
    'a compressed archive, such as a zip file. Unpack it, and send the text file in it.',
  ],
];

const markups: [RegExp, string][] = [
  [
    /^\s*<(!doctype|!--|\?xml|html|(li|p|ul|ol|table|body|head)[ >]|[a-z][^<>]*>\s*\n\s*<)/i,
    `a web page or XML. ${plainly}`,
  ],
  [/^\s*\{\s*["}]/, 'a JSON object. Send an array of words.'],
  [
    /^--\S+\ncontent-disposition:/i,
    'a form with a file in it. Send the file itself as the body, as curl --data-binary does.',
  ],
  [
    /^SFX \S+ [YN] \d+/m,
    'the affix rules of a Hunspell dictionary. Its words are in the .dic file beside it.',
  ],
];

const startLength = 65_536;

export function refuseBinaries(bytes: Buffer): void {
  const start = bytes.toString('latin1', 0, startLength);
  const [, what] = binaries.find(([signature]) => signature.test(start)) ?? [];
  if (what) throw unreadable('not-text', `This file is ${what}`);
}

export function refuseMarkup(text: string): void {
  const start = text.slice(0, startLength);
  const [, what] = markups.find(([signature]) => signature.test(start)) ?? [];
  if (what) throw unreadable('not-a-list', `This file is no word list, but ${what}`);
}
