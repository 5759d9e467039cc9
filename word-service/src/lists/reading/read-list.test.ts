import { alphabetOf, languages } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { read, refusal } from './testing/read';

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
  'UTF-32LE with a BOM': (text) => iconv.encode(`\ufeff${text}`, 'utf32le'),
  'UTF-32BE with a BOM': (text) => iconv.encode(`\ufeff${text}`, 'utf32be'),
};

describe.each(lists)('a list in %s', (language, words, pages) => {
  const right = `${language} ${words}`;
  const outcome = (list) => list.reason ?? list.question ?? `${list.language} ${list.words}`;
  const capitals = (text) => text.replace(/[^ß]/g, (letter) => letter.toLocaleUpperCase(language));

  test('gives the same words however it is laid out', async () => {
    for (const [way, write] of Object.entries(layouts))
      expect([way, outcome(await refusal(write(words)))]).toEqual([way, right]);
  });

  test('gives the same words in Unicode and in capitals', async () => {
    for (const [way, save] of Object.entries({ ...unicode, capitals }))
      expect([way, outcome(await refusal(save(lines(words))))]).toEqual([way, right]);
  });

  test.each([...pages, 'UTF-16LE', 'UTF-16BE'])(
    'in %s gives them, or asks with the right reading among the answers',
    async (page) => {
      const file = iconv.encode(lines(words), page);
      for (const isUnattended of [false, true]) {
        const list = await read(file, { language }, isUnattended);
        const answers = list.question ? list.encodings : [list];
        const readings = answers.map(({ encoding }) => iconv.decode(file, encoding));
        expect([right, 'encoding']).toContain(outcome(list));
        expect(readings).toContain(lines(words));
      }
      expect(outcome(await read(file, { encoding: page }))).toBe(right);
    },
  );

  test('is refused once it has been saved as if it were Latin-1', async () => {
    const { reason } = await refusal(iconv.decode(Buffer.from(lines(words)), 'windows-1252'));
    expect(['garbled', 'no-words']).toContain(reason);
  });
});

test('any words come back from any way of saving them', async () => {
  const anyList = fc.constantFrom(...languages).chain((language) => {
    const unit = fc.constantFrom(...alphabetOf(language).letters);
    const word = fc.string({ unit, minLength: 7, maxLength: 12 });
    return fc.tuple(fc.constant(language), fc.uniqueArray(word, { minLength: 5, maxLength: 30 }));
  });
  const anyOf = (ways) => fc.constantFrom(...Object.keys(ways));
  await fc.assert(
    fc.asyncProperty(
      anyList,
      anyOf(layouts),
      anyOf(unicode),
      async ([language, words], layout, encoding) => {
        expect((await read(unicode[encoding](layouts[layout](words)), { language })).words).toEqual(
          words,
        );
      },
    ),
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
  ['Hund;dog\nKatze;cat\nPferd;horse', 'hund|katze|pferd', {}],
  ['dog,Hund\ncat,Katze\nhorse,Pferd', 'dog|cat|horse', {}],
  ['topic,word\nfruit,pear\nfruit,plum', 'pear|plum', { heading: 1, 'other-column': 2 }],
  ['plant,uses\npear,12\nplum,7\nTotal,19', 'pear|plum', { heading: 2 }],
  ['Fruit:\npear\nplum\n\nTools:\nsaw', 'pear|plum|saw', { heading: 2 }],
  ['Fruit: pear, plum\nTools: saw, axe', 'pear|plum|saw|axe', { heading: 2 }],
  ['Mine,Use\nword,count\npear,3\nplum,4', 'pear|plum', { heading: 2 }],
  ['pear,NaN\nplum,4\nfig,5', 'pear|plum|fig', { 'other-column': 1 }],
  ['<b>pear</b>\nplum\0\n\x1b[1mfig\x1b[0m', 'pear|plum|fig', {}],
  ['run (verb)\nhouse (noun)', 'run|house', {}],
  ['pear\ncatch 22\nplum™\nup+down\nfig', 'pear|fig', { 'digit-or-sign': 3 }],
  ['pear,3\n"plum,4\nfig,5', 'pear|fig', { 'digit-or-sign': 1 }],
  [
    `pear\nplum\nfig\nслива\n${'a'.repeat(65)}`,
    'pear|plum|fig',
    { 'foreign-letter': 1, 'too-long': 1 },
  ],
  ['der Hund, -e\ndie Lampe, -n\ndas Haus, ¨-er', 'hund|lampe|haus', {}],
  ['Word,Meaning\n"big, large",groß\n"child, children",Kind', 'big|large|child', { heading: 1 }],
  [
    'Wort;Englisch\nStraße;street\nBrücke;bridge\nA7;motorway',
    'straße|brücke',
    { heading: 1, 'other-column': 1, 'digit-or-sign': 1 },
  ],
  ['Word,Meaning\n"ice\ncream",Eis\n"bus\tstop",Halt', 'ice cream|bus stop', { heading: 1 }],
  ['"ice\tcream"\tEis\n"bus\r\n\r\nstop"\t"Halte-\nstelle"', 'ice cream|bus stop', {}],
  ['pear\n"ice\ncream"\nplum\n"bus\tstop"\nfig', 'pear|ice cream|plum|bus stop|fig', {}],
  ['["pear", "ice\\ncream"]', 'pear|ice cream', {}],
  ['pear,"plum"\nfig\tlime,peach,lemon', 'pear|plum|fig|lime|peach|lemon', {}],
  ['Word;Meaning\nice\tcream;Eis\npear;Birne\nplum;Pflaume', 'ice cream|pear|plum', { heading: 1 }],
  ['Wort\tHinweis\nder Hund, -e\tdog\n"die Lampe, -n\nselten"\tlamp', 'hund|lampe', { heading: 1 }],
  ['```\npear\nplum\n```', 'pear|plum', {}],
  ['[["Word","Clue"],["pear","a fruit"]]', 'pear', { heading: 1 }],
  ['["word", "pear"]', 'word|pear', {}],
  ['house;Haus\nword;Wort\ndog;Hund', 'house|word|dog', {}],
  ['back\tRücken\nknee\tKnie\nleg\tBein', 'back|knee|leg', {}],
  ['Hund\tdog\nlaufen\trun\nessen\teat', 'hund|laufen|essen', {}],
  ['der;Hund;dog\ndie;Katze;cat\ndas;Pferd;horse', 'hund|katze|pferd', { 'other-column': 3 }],
  ['cat&nbsp;;Katze\n<b>dog</b>;Hund', 'cat|dog', {}],
  ['3\ncat/S\ndog/S\nrun', 'cat|dog|run', {}],
  ['gar\u00adden\nwin\u200bdow\u00a0', 'garden|window', {}],
])('%j is read as %s', async (file, words, counts) => {
  const list = await read(file);
  expect([list.words.join('|'), list.counts, list.question]).toEqual([words, counts, null]);
});

test('a wrapped cell keeps its article and its clue, and later rows keep their lines', async () => {
  const { entries, rows } = await read('Wort;Hinweis\n"der\nHund";"a\ndog"\ndie Katze;cat');
  expect(entries[0]).toMatchObject({ text: 'der Hund', article: 'der', clue: 'a dog' });
  expect(rows.map(({ line }) => line)).toEqual([1, 2, 5]);
});

test.each(['cat\u00a0\ndog\u00a0', '“cat”\n‘dog’', '• cat\n• dog', 'cat,3 €\ndog,4 €'])(
  'the typography of %j in a code page is not taken for letters',
  async (text) => {
    const encoding = 'windows-1252';
    expect((await read(iconv.encode(text, encoding), { encoding })).words).toEqual(['cat', 'dog']);
  },
);

test('a broken byte costs its own word alone, and the report points at it', async () => {
  const file = Buffer.concat([
    Buffer.from('größe\n\nbär\ntür\nk'),
    Buffer.of(0xc3),
    Buffer.from('se\nBär'),
  ]);
  expect(await read(file)).toMatchObject({
    encoding: 'UTF-8',
    words: ['größe', 'bär', 'tür'],
    duplicates: 1,
    skipped: 1,
    skippedBy: [{ reason: 'digit-or-sign', count: 1, examples: [{ line: 5, text: 'k\ufffdse' }] }],
  });
});

test('plain letters are English only if the words are', async () => {
  expect(await read('blorp\nzindle\nquax')).toMatchObject({ question: 'language' });
  expect(await read('zeugma\nquincunx\nsyzygy\nphlox\nfiacre')).toMatchObject({
    language: 'en',
    question: null,
  });
  expect(await read('hond\nkat\npaard\nboom\nvis\nwater')).toMatchObject({
    language: 'nl',
    question: null,
  });
  const { question, language } = await read('computer\nweekend\negel\neekhoorn\nmerel\nspecht');
  expect(['language', 'nl']).toContain(question ?? language);
  expect((await read('der Hund\ndie Katze\ndas Pferd')).language).toBe('de');
  expect(await read('hund\nkatze\nfenster\nblume')).toMatchObject({
    language: 'de',
    question: null,
  });
});

test('a tie between languages is a question, until one is given', async () => {
  const file = 'blåbærgrøt\nærfugløy';
  expect(await read(file)).toMatchObject({ question: 'language', language: 'da' });
  expect(await read(file, { language: 'nb' })).toMatchObject({ question: null, language: 'nb' });
});

test('two columns that are alike are a question, until one or all are chosen', async () => {
  const file = 'big,small\nhot,cold\nfast,slow';
  expect(await read(file)).toMatchObject({
    question: 'column',
    columns: [{ examples: ['big', 'hot', 'fast'] }, { examples: ['small', 'cold', 'slow'] }],
  });
  expect(await read(file, { column: '2' })).toMatchObject({
    question: null,
    words: ['small', 'cold', 'slow'],
  });
  expect((await read(file, { column: 'all' })).wordCount).toBe(6);
});

test.each(['Animal,Habitat\nfox,forest\notter,river\ncamel,desert', 'Animals\nfox\notter\ncamel'])(
  'the top of %j is a question, until header is given',
  async (file) => {
    expect(await read(file, { column: '1' })).toMatchObject({ question: 'header', header: true });
    const given = (header) => read(file, { column: '1', header });
    expect(await given('true')).toMatchObject({ question: null, words: ['fox', 'otter', 'camel'] });
    expect(await given('false')).toMatchObject({ question: null, wordCount: 4, header: false });
    expect(await given('2')).toMatchObject({ words: ['otter', 'camel'], headerRows: 2 });
  },
);

test('an entry keeps its text and its clue, and the grid shows what is played', async () => {
  const file = 'Seite;Wort;Beispiel;Bedeutung\n4;der Hund, -e;Er bellt.;dog\n\n5;K9;Er sucht.;unit';
  const { entries, rows, ...list } = await read(file);
  expect(list).toMatchObject({ column: '2', clueColumn: '4', header: true, rowCount: 3 });
  expect(entries).toEqual([
    { text: 'der Hund, -e', clue: 'dog', article: 'der', spelling: 'hund', letters: 'hund' },
  ]);
  expect(rows.map(({ line, heading, entries: shown }) => [line, heading, shown])).toEqual([
    [1, true, []],
    [2, false, [{ text: 'der Hund, -e', clue: 'dog', word: 'hund', article: 'der', skip: null }]],
    [4, false, [{ text: 'K9', clue: 'unit', word: null, article: null, skip: 'digit-or-sign' }]],
  ]);
  expect((await read(file, { clueColumn: '3' })).entries[0].clue).toBe('Er bellt.');
  expect((await read(file, { clueColumn: 'none' })).entries[0].clue).toBe('');
});

test('of two columns that are headed by languages, either may hold the words', async () => {
  const file = 'Deutsch;Englisch\ndas Haus;house\nder Garten;garden';
  expect(await read(file)).toMatchObject({ question: 'column', column: '1' });
  expect(await read(file, { language: 'de' })).toMatchObject({ question: null, column: '1' });
  expect(await read(file, { language: 'en' })).toMatchObject({ column: '2', clueColumn: '1' });
  expect(await read(file, {}, true)).toMatchObject({ question: null, column: '1' });
});

test('the objects of a JSON array give words and clues', async () => {
  const { entries } = await read('[{"clue":"a fruit","text":"a pear"},{"text":"plum"}]');
  expect(entries).toMatchObject([
    { text: 'a pear', spelling: 'pear', clue: 'a fruit' },
    { text: 'plum', clue: '' },
  ]);
});

test.each([
  ['Hungarian', 'windows-1250', 'kőműves erdő tűz fűszer szőlő alma körte kenyér víz ház'],
  ['Lithuanian', 'windows-1257', 'ąžuolas žmogus šuo katė duona vanduo mėnulis upė ūkis gėlė'],
  ['Romanian', 'windows-1250', 'casă masă apă pisică carte mamă'],
  ['Romanian that looks Portuguese', 'windows-1250', 'fereastră mă vă lună pâine uşă ţară'],
])('%s in %s is a question, with the right reading among the answers', async (_, page, words) => {
  const { question, encodings } = await read(iconv.encode(lines(words.split(' ')), page), {}, true);
  expect(question).toBe('encoding');
  expect(encodings.map(({ examples }) => examples)).toContainEqual(
    words.match(/\S*[^ a-z]\S*/g).slice(0, 4),
  );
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
    ['a broken xlsx', binary('PK\x03\x04\x14\0xl/workbook.xml'), 'not-text', /damaged/],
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
    ['a JSON object', '{"pear": 1}', 'not-a-list', /array/],
    ['broken JSON', '["pear", "plum"', 'not-a-list', /valid JSON/],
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
    ['Russian', russian, 'no-words', /Russian/],
    ['the wrong language', 'сонце\nмісто\nвікно', 'no-words', /Ukrainian/, { language: 'de' }],
    ['a column too many', 'pear,3\nplum,4', 'no-words', /Column 3/, { column: '3' }],
  ].map(([what, file, reason, message, options]) => ({ what, file, reason, message, options })),
)('$what is refused as $reason', async ({ file, reason, message, options }) => {
  expect(await refusal(file, options)).toEqual({ reason, message: expect.stringMatching(message) });
});

test('one word more than the limit is refused', async () => {
  expect((await refusal('a\n'.repeat(limits.listWords + 1))).reason).toBe('too-many-words');
});
