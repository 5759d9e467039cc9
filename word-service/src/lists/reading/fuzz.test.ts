import { listPreviewSchema } from '@reverse-hangman/shared/contracts/word-lists';
import { alphabetOf, languages } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { limits } from '@reverse-hangman/shared/limits';
import {
  awkwardText,
  cases,
  mutated,
  mutatedText,
} from '@reverse-hangman/shared/node/testing/fuzz';
import { playedWordIn } from '@reverse-hangman/shared/played-word';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { listFaults } from '@reverse-hangman/shared/word-lists';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { read } from './testing/read';

const reportSchema = listPreviewSchema.omit({ suits: true });

const wordLists = [
  "planet café ice-cream o'clock Window",
  'Straße Mädchen größe Schlüssel Garten',
  'élève cœur fenêtre garçon maison',
  'książka miłość śnieg pieniądze okno',
  'IŞIK İnsan güneş çiçek yağmur',
  'сонце місто їжа дівчина вікно',
  'שָׁלוֹם בית ילדה חלון שמש',
  'مدرسة كتاب أرض شمس نافذة',
  'სახლი წიგნი ფანჯარა ქალაქი სკოლა',
].map((list) => list.split(' '));

const lines = (write) => (words) => words.map(write).join('\n');
const layouts = [
  (words) => words.join('\r\n'),
  (words) => words.join(', '),
  (words) => `# mine\nWeek 3\n${words.join(' ')}`,
  (words) => `${words.length}\n${words.join('/AB\n')}`,
  (words) => `sep=;\nNo;Word;Meaning\n${lines((word) => `1;${word};"a; ""b""\nc"`)(words)}`,
  lines((word, nth) => `${nth + 1}. **${word}** - a thing`),
  lines((word, nth, all) => `"${word}",${all.at(-nth)},${nth}`),
  lines((word, nth) => `${word}\t${900 - nth}`),
];

const encodings = fc.oneof(
  fc.constant('utf-8'),
  fc.constantFrom('utf-16le', 'utf-16be', 'utf-32le', 'macintosh', 'KOI8-U', 'IBM850', 'shift_jis'),
  fc.integer({ min: 1250, max: 1256 }).map((page) => `windows-${page}`),
);
const encoded = (texts) =>
  fc
    .tuple(texts, encodings, fc.boolean())
    .map(([text, encoding, addBOM]) => iconv.encode(text, encoding, { addBOM }));

const listText = fc
  .tuple(fc.constantFrom(...wordLists), fc.constantFrom(...layouts))
  .map(([words, layout]) => layout(words));
const piece = fc.oneof(
  awkwardText,
  fc.constantFrom(...',;|:=#/()[]<>*-.?’\n', '""', 'sep=', 'word', 'Ã©', 'â€™', 'a'.repeat(63)),
  fc.string({ unit: 'grapheme', maxLength: 2 }),
);
const bytes = (maxLength) => fc.array(fc.nat(255), { maxLength });

const options = fc.record({
  language: fc.option(fc.constantFrom(...languages), { nil: undefined, freq: 2 }),
  column: fc.constantFrom(undefined, undefined, undefined, 'all', '1', '2', '99'),
});

async function checkReading(file, chosen) {
  const list = await read(file, chosen).catch((error) => {
    if (!(error instanceof ProblemError)) throw error;
    expect(listFaults).toContain(error.reason);
    expect(error.message).toMatch(/^\P{Cc}{10,400}$/u);
  });
  if (!list) return;
  const { language, wordCount, question } = reportSchema.parse(list);
  expect(wordCount).toBe(Math.max(list.words.length, question === 'encoding' ? 0 : 1));
  for (const { text, spelling, letters, article } of list.entries) {
    expect(spelling).toBe(spelling.normalize('NFC').trim().slice(0, limits.wordLength));
    expect(fold(spelling, alphabetOf(language)).letters.join('')).toBe(letters);
    // The editor works the word out again from the text.
    expect(playedWordIn(language)(text)).toEqual({ spelling, letters, article });
  }
}

test.each([
  ['a list with damaged text, in any encoding,', encoded(mutatedText(listText, piece)), 250],
  [
    'a list with damaged bytes',
    mutated(
      encoded(listText).map((file) => [...file]),
      bytes(4),
    ),
    100,
  ],
  ['a jumble of signs', encoded(fc.string({ unit: piece, maxLength: 40 })), 200],
  ['noise', bytes(200), 100],
])('%s gives playable words, or a clear refusal', async (_, files, count) => {
  await fc.assert(fc.asyncProperty(files, options, checkReading), cases(count));
});
