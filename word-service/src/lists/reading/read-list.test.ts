import { alphabetOf, languages } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { languageFacts } from '../../language-facts';
import { weighWith } from './evidence';
import { readList } from './read-list';

const weigh = weighWith(languageFacts('dist'));

function read(file, options = {}) {
  const { words, report } = readList(Buffer.from(file), options, weigh);
  const counts = Object.fromEntries(report.skippedBy.map(({ reason, count }) => [reason, count]));
  return { ...report, words: [...words.keys()], counts };
}

function refusal(file, options) {
  try {
    return read(file, options);
  } catch ({ reason, message }) {
    return { reason, message };
  }
}

/** A language, words of it, and the code pages that it is saved in. */
const lists = [
  ['en', 'planet café garden naïve window', 'windows-1252 macintosh'],
  ['de', 'straße mädchen größe schlüssel garten', 'windows-1252 macintosh IBM850'],
  ['fr', 'élève cœur fenêtre garçon maison', 'windows-1252 ISO-8859-15 macintosh'],
  ['es', 'mañana corazón día pequeño ventana', 'windows-1252 macintosh'],
  ['pt', 'coração irmão você também janela', 'windows-1252'],
  ['sv', 'fönster hjärta många sjö flicka', 'windows-1252'],
  ['pl', 'książka miłość śnieg pieniądze okno', 'windows-1250 ISO-8859-2 IBM852'],
  ['cs', 'příliš město škola žena dům', 'windows-1250 ISO-8859-2'],
  ['hr', 'kuća čovjek također škola riječ', 'windows-1250'],
  ['tr', 'ışık insan güneş çiçek yağmur', 'windows-1254'],
  ['mt', 'ħobż ġurnata żiemel ċavetta tieqa', 'ISO-8859-3'],
  ['uk', 'сонце місто їжа дівчина вікно', 'windows-1251 ISO-8859-5 KOI8-U'],
  ['sr', 'кућа љубав човек школа прозор', 'windows-1251 ISO-8859-5'],
  ['he', 'שלום בית ילדה חלון שמש', 'windows-1255'],
  ['ar', 'مدرسة كتاب أرض شمس نافذة', 'windows-1256 ISO-8859-6'],
  ['ka', 'სახლი წიგნი ფანჯარა ქალაქი სკოლა', ''],
].map(([language, words, pages]) => [language, words.split(' '), pages.split(' ').filter(Boolean)]);

const lines = (words, write = (word) => word) => `${words.map(write).join('\n')}\n`;

const layouts = {
  lines,
  'Windows line ends': (words) => words.join('\r\n'),
  'old Mac line ends': (words) => words.join('\r'),
  'blanks, comments and repeats': (words) =>
    `# mine\n\n ${words.join(' \n\n')} # last\n${words[0]}`,
  commas: (words) => words.join(', '),
  semicolons: (words) => `${words.join(';')};`,
  tabs: (words) => words.join('\t'),
  spaces: (words) => words.join(' '),
  'wrapped commas': (words) => `${words.slice(0, 3).join(',')},\n${words.slice(3).join(',')}`,
  quotes: (words) => lines(words, (word) => `"${word}"`),
  numbered: (words) => lines(words, (word, nth) => `${nth + 1}. ${word}`),
  bulleted: (words) => lines(words, (word) => `- ${word}`),
  'bullets without a space': (words) => lines(words, (word, nth) => '-*'[nth % 2] + word),
  'bold in Markdown': (words) => lines(words, (word, nth) => `${nth + 1}. **${word}**`),
  'frequencies after': (words) => lines(words, (word, nth) => `${word} ${900 - nth}`),
  'frequencies before': (words) => lines(words, (word, nth) => `   ${900 - nth} ${word}`),
  'a column of frequencies': (words) => lines(words, (word, nth) => `${word}\t1,20${nth}`),
  'a title': (words) => `Vocabulary week 3\n${lines(words)}`,
  'a header': (words) => `Word\n${lines(words)}`,
  'a spreadsheet': (words) =>
    `sep=;\nAutumn;;\n;;\nNo;Word;Meaning\n${lines(words, (word, nth) => `${nth};${word};"a; ""b""\nc"`)}`,
  definitions: (words) => lines(words, (word, nth) => `${word} - the thing, number ${nth}`),
  Hunspell: (words) =>
    `${words.length}\n${lines(words, (word, nth) => (nth % 2 ? word : `${word}/Ab,3\tpo:noun`))}`,
};

const unicode = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a BOM': (text) => Buffer.from(`\ufeff${text}`),
  decomposed: (text) => Buffer.from(text.normalize('NFD')),
  'UTF-16LE with a BOM': (text) => iconv.encode(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE with a BOM': (text) => iconv.encode(`\ufeff${text}`, 'utf16be'),
  'UTF-16LE': (text) => iconv.encode(text, 'utf16le'),
  'UTF-16BE': (text) => iconv.encode(text, 'utf16be'),
};

describe.each(lists)('a list in %s', (language, words, pages) => {
  const same = (ways) =>
    Object.fromEntries(Object.keys(ways).map((way) => [way, `${language} ${words}`]));
  const readEach = (ways, input, options) =>
    Object.fromEntries(
      Object.entries(ways).map(([way, save]) => {
        const list = refusal(save(input), options);
        return [way, list.reason ?? list.question ?? `${list.language} ${list.words}`];
      }),
    );

  test('gives the same words however it is laid out', () => {
    expect(readEach(layouts, words)).toEqual(same(layouts));
  });

  test('gives the same words however it is encoded, with its language given or not', () => {
    const ways = {
      ...unicode,
      ...Object.fromEntries(pages.map((page) => [page, (text) => iconv.encode(text, page)])),
      capitals: (text) => text.replace(/[^ß]/g, (letter) => letter.toLocaleUpperCase(language)),
      'read as Latin-1 once': (text) => Buffer.from(text).toString('latin1'),
    };
    expect(readEach(ways, lines(words))).toEqual(same(ways));
    expect(readEach(ways, lines(words), { language })).toEqual(same(ways));
  });
});

test('any words come back from any way of saving them', () => {
  const anyList = fc.constantFrom(...languages).chain((language) => {
    const unit = fc.constantFrom(...alphabetOf(language).letters);
    const word = fc.string({ unit, minLength: 7, maxLength: 12 });
    return fc.tuple(fc.constant(language), fc.uniqueArray(word, { minLength: 5, maxLength: 30 }));
  });
  const anyOf = (ways) => fc.constantFrom(...Object.keys(ways));
  fc.assert(
    fc.property(anyList, anyOf(layouts), anyOf(unicode), ([language, words], layout, encoding) => {
      expect(read(unicode[encoding](layouts[layout](words)), { language }).words).toEqual(words);
    }),
    { seed: 5, numRuns: 150 },
  );
});

test.each([
  ['ice cream\nhot dog\nmother-in-law\no’clock', 'ice cream|hot dog|mother-in-law|o’clock', {}],
  [
    'a piece of cake\nonce in a blue moon\nbreak a leg',
    'a piece of cake|once in a blue moon|break a leg',
    {},
  ],
  ['school year\npear 3\nplum\nfig 12', 'school year|pear|plum|fig', {}],
  ['résumé\nresume\nResume', 'résumé|resume', {}],
  ['apple, pear\nplum\nfig, lime, date.', 'apple|pear|plum|fig|lime|date', {}],
  ['go,went,gone\nsee,saw,seen', 'go|went|gone|see|saw|seen', {}],
  ['apple, word, pear\nplum, fig, lime', 'apple|word|pear|plum|fig|lime', {}],
  ['Hund;dog\nKatze;cat\nPferd;horse', 'hund|katze|pferd', { 'other-column': 3 }],
  ['dog,Hund\ncat,Katze\nhorse,Pferd', 'dog|cat|horse', { 'other-column': 3 }],
  ['topic,word\nfruit,pear\nfruit,plum', 'pear|plum', { heading: 1, 'other-column': 2 }],
  ['plant,uses\npear,12\nplum,7\nTotal,19', 'pear|plum', { heading: 2 }],
  ['Fruit:\npear\nplum\n\nTools:\nsaw', 'pear|plum|saw', { heading: 2 }],
  ['Fruit: pear, plum\nTools: saw, axe', 'pear|plum|saw|axe', { heading: 2 }],
  ['Mine,Use\nword,count\npear,3\nplum,4', 'pear|plum', { heading: 2 }],
  ['pear,NaN\nplum,4\nfig,5', 'pear|plum|fig', { 'other-column': 1 }],
  ['<b>pear</b>\nplum\0\n\x1b[1mfig\x1b[0m', 'plum|fig', { 'digit-or-sign': 1 }],
  ['run (verb)\nhouse (noun)', 'run|house', { 'other-column': 2 }],
  ['pear\ncatch 22\nplum™\nand/or\nfig', 'pear|fig', { 'digit-or-sign': 3 }],
  ['pear,3\n"plum,4\nfig,5', 'pear|fig', { 'digit-or-sign': 1 }],
  [
    `pear\nplum\nfig\nслива\n${'a'.repeat(65)}`,
    'pear|plum|fig',
    { 'foreign-letter': 1, 'too-long': 1 },
  ],
  ['Ã¤rger\ngröße\nstraÃŸe', 'ärger|größe|straße', {}],
  ['gar\u00adden\nwin\u200bdow\u00a0', 'garden|window', {}],
])('%j is read as %s', (file, words, counts) => {
  const list = read(file);
  expect([list.words.join('|'), list.counts, list.question]).toEqual([words, counts, null]);
});

test.each([
  ['windows-1250', 'kuća\nčovjek\nškola'],
  ['windows-1251', 'сонце\nмісто\nвікно'],
  ['macintosh', 'größe\nbär\nhaus'],
])('UTF-8 that was once read as %s is restored', (page, words) => {
  expect(read(iconv.decode(Buffer.from(words), page)).words.join('\n')).toBe(words);
});

test.each(['cat\u00a0\ndog\u00a0', '“cat”\n‘dog’', '• cat\n• dog', 'cat,3 €\ndog,4 €'])(
  'the typography of %j in a code page is not taken for letters',
  (text) => {
    expect(read(iconv.encode(text, 'windows-1252'))).toMatchObject({
      encoding: 'windows-1252',
      words: ['cat', 'dog'],
    });
  },
);

test('a broken byte costs its own word alone, and the report points at it', () => {
  const file = Buffer.concat([
    Buffer.from('größe\n\nbär\ntür\nk'),
    Buffer.of(0xc3),
    Buffer.from('se\nBär'),
  ]);
  expect(read(file)).toMatchObject({
    encoding: 'UTF-8',
    words: ['größe', 'bär', 'tür'],
    duplicates: 1,
    skipped: 1,
    skippedBy: [{ reason: 'digit-or-sign', count: 1, examples: [{ line: 5, text: 'k\ufffdse' }] }],
  });
});

test('plain letters are English, unless the words are clearly of another language', () => {
  expect(read('blorp\nzindle\nquax')).toMatchObject({ language: 'en', question: null });
  expect(read('der Hund\ndie Katze\ndas Pferd').language).toBe('de');
  expect(read('hund\nkatze\nfenster\nblume')).toMatchObject({ language: 'de', question: null });
});

test('a tie between languages is a question, until one is given', () => {
  const file = 'blåbærgrøt\nærfugløy';
  expect(read(file)).toMatchObject({ question: 'language', languages: ['da', 'nb'] });
  expect(read(file, { language: 'nb' })).toMatchObject({ question: null, language: 'nb' });
});

test('two columns that are alike are a question, until one or all are chosen', () => {
  const file = 'big,small\nhot,cold\nfast,slow';
  expect(read(file)).toMatchObject({
    question: 'column',
    columns: [{ examples: ['big', 'hot', 'fast'] }, { examples: ['small', 'cold', 'slow'] }],
  });
  expect(read(file, { column: '2' })).toMatchObject({
    question: null,
    words: ['small', 'cold', 'slow'],
  });
  expect(read(file, { column: 'all' }).wordCount).toBe(6);
});

const binary = (text) => Buffer.from(text, 'latin1');
const russian = 'привет\nязык\nэтаж\nкнига\nрыба';
const greek = 'καλημέρα\nθάλασσα\nβιβλίο\nπαράθυρο\nσχολείο\nτης\nκαι\nτου';

test.each(
  [
    ['nothing', '', 'empty', /empty/],
    ['comments', '\ufeff# soon\n\n', 'empty', /comments/],
    ['a PNG', binary('\x89PNG\r\n\x1a\n\0\0'), 'not-text', /picture/],
    ['a JPEG', binary('\xff\xd8\xff\xe0'), 'not-text', /picture/],
    ['a PDF', '%PDF-1.7\nwords', 'not-text', /PDF/],
    ['an xlsx', binary('PK\x03\x04\x14\0xl/workbook.xml'), 'not-text', /spreadsheet.*CSV/],
    ['a docx', binary('PK\x03\x04\x14\0word/document.xml'), 'not-text', /plain text/],
    ['a zip', binary('PK\x03\x04\x14\0words.txt'), 'not-text', /Unpack/],
    [
      'noise',
      Buffer.from(Array.from({ length: 999 }, (_, nth) => nth * 37)),
      'not-text',
      /not text/,
    ],
    ['HTML', '<!DOCTYPE html><li>pear', 'not-a-list', /web page/],
    ['a form', '--x\r\nContent-Disposition: form-data\r\n\r\npear', 'not-a-list', /--data-binary/],
    ['affix rules', 'SET UTF-8\nSFX A Y 1', 'not-a-list', /\.dic/],
    ['JSON', '["pear", "plum"]', 'not-a-list', /JSON/],
    [
      'prose',
      'It was late, and the rain had not stopped.\nWe went home by the river, slowly.',
      'not-a-list',
      /running text/,
    ],
    ['lost letters', 'ksi??ka\nmi?o??\nokno', 'garbled', /line 1.*UTF-8/],
    ['a header alone', 'word,count', 'no-words', /heading/],
    ['one endless word', 'ж'.repeat(limits.uploadBytes / 2), 'no-words', /longer than 64/],
    ['numbers', '12\n34\n56', 'no-words', /digit/],
    ['Chinese', '苹果\n学校', 'no-words', /Chinese/],
    ['Greek', greek, 'no-words', /Greek/],
    ['Greek in its code page', iconv.encode(greek, 'windows-1253'), 'no-words', /Greek/],
    ['Russian', russian, 'no-words', /Russian/],
    ['Russian in its code page', iconv.encode(russian, 'windows-1251'), 'no-words', /Russian/],
    [
      'the wrong language',
      iconv.encode('сонце\nмісто\nвікно', 'windows-1251'),
      'no-words',
      /Ukrainian/,
      { language: 'de' },
    ],
    ['a column too many', 'pear,3\nplum,4', 'no-words', /Column 3/, { column: '3' }],
  ].map(([what, file, reason, message, options]) => ({ what, file, reason, message, options })),
)('$what is refused as $reason', ({ file, reason, message, options }) => {
  expect(refusal(file, options)).toEqual({ reason, message: expect.stringMatching(message) });
});

test('one word more than the limit is refused', () => {
  expect(refusal('a\n'.repeat(limits.listWords + 1)).reason).toBe('too-many-words');
});
