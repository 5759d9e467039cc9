// Reads word lists of growing size, beside splitting the same bytes into a Set.
// npm run bench:lists [-- FILE]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { valueSymbol } from 'piscina';
import { seededRandom } from '../game-service/src/games/random';
import type { Outcome, Task } from '../word-service/src/lists/reader';

interface Measure {
  words: number;
  ms: number;
  peakMb: number;
}

const sizes = [200_000, 500_000, 1_000_000, 2_000_000];
const dist = fileURLToPath(new URL('../dist', import.meta.url));

/** Each gives the function that is timed. It counts the different words in a file. */
const readers = {
  async ours() {
    const worker = new URL('../dist/list-worker.js', import.meta.url).href;
    const { default: read } = (await import(worker)) as {
      default: (task: Task) => Promise<Outcome & { [valueSymbol]?: Outcome }>;
    };
    return async (bytes: Buffer) => {
      const answer = await read({ dist, bytes, options: {}, origin: 'host' });
      // The worker wraps what its pool is to move instead of copying.
      const outcome = answer[valueSymbol] ?? answer;
      if ('detail' in outcome) throw new Error(outcome.detail);
      return 'report' in outcome ? outcome.report.wordCount : outcome.wordCount;
    };
  },
  baseline: () => (bytes: Buffer) =>
    new Set(bytes.toString().toLowerCase().trim().split(/\r?\n/)).size,
};

/** By the processor's clock, which other work on the machine disturbs least. */
async function measure(reader: keyof typeof readers, file: string): Promise<Measure> {
  const count = await readers[reader]();
  const bytes = readFileSync(file);
  const before = process.cpuUsage();
  const words = await count(bytes);
  const { user, system } = process.cpuUsage(before);
  return { words, ms: (user + system) / 1000, peakMb: process.resourceUsage().maxRSS / 1024 };
}

/** In a process of its own, so that the peak of memory is its own. */
function measureApart(reader: keyof typeof readers, file: string): Measure {
  const args = [...process.execArgv, fileURLToPath(import.meta.url), '--reader', reader, file];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as Measure;
}

/** Unsorted German-looking words: one in five has a capital, and one in fifty an accent to fold. */
function generate(size: number): string {
  const random = seededRandom(size);
  const letters = 'eeeennniiisssrrraattddhhuullcgmobwfkzpväöüß';
  const letter = (): string => letters.charAt(random() * letters.length);
  return Array.from({ length: size }, (_, nth) => {
    const rest = Array.from({ length: 5 + random() * 7 }, letter).join('');
    return `${nth % 5 === 0 ? 'B' : letter()}${rest}${nth % 50 === 0 ? 'é' : ''}\n`;
  }).join('');
}

function compare(file: string): Record<string, number> {
  const [ours, baseline] = [measureApart('ours', file), measureApart('baseline', file)];
  const figures = {
    'file, MB': statSync(file).size / 2 ** 20,
    words: ours.words,
    'reading, ms': ours.ms,
    'µs a word': (1000 * ours.ms) / ours.words,
    'peak, MB': ours.peakMb,
    'Set: words': baseline.words,
    'Set: ms': baseline.ms,
    'Set: peak, MB': baseline.peakMb,
    'times the Set': ours.ms / baseline.ms,
  };
  return Object.fromEntries(
    Object.entries(figures).map(([name, value]) => [
      name,
      Number(value.toFixed(value < 100 ? 1 : 0)),
    ]),
  );
}

const { values, positionals } = parseArgs({
  options: { reader: { type: 'string' } },
  allowPositionals: true,
});
const [given] = positionals;

if (given && values.reader) {
  console.log(JSON.stringify(await measure(values.reader as keyof typeof readers, given)));
} else if (given) {
  console.table({ [basename(given)]: compare(given) });
} else {
  const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
  const file = join(folder, 'words.txt');
  try {
    const rows = sizes.map((size) => {
      writeFileSync(file, generate(size));
      return [`${size} lines`, compare(file)];
    });
    console.table(Object.fromEntries(rows));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
