import { setImmediate as nextTurn } from 'node:timers/promises';
import type { EntriesQuery, EntryPage } from '@reverse-hangman/shared/contracts/list-entries';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import { asListed, newline, oneLine, parseEntryLine } from './entry';
import type { Tables } from './tables';

/** So many lines are gone through at a time, so that a big list holds up nobody else. */
const linesPerTurn = 5000;

async function findStarts(lines: Buffer): Promise<Uint32Array> {
  const starts: number[] = [];
  for (let start = 0; start < lines.length; start = lines.indexOf(newline, start) + 1)
    if (starts.push(start) % (10 * linesPerTurn) === 0) await nextTurn();
  return Uint32Array.from(starts);
}

const knownStarts = new WeakMap<Buffer, Promise<Uint32Array>>();

function startsIn(lines: Buffer): Promise<Uint32Array> {
  const starts = knownStarts.get(lines) ?? findStarts(lines);
  knownStarts.set(lines, starts);
  return starts;
}

const lineAt = (lines: Buffer, start: number): string =>
  lines.toString('utf8', start, lines.indexOf(newline, start));

async function startsWith(wanted: string, lines: Buffer): Promise<Uint32Array> {
  const found: number[] = [];
  for (const [nth, start] of (await startsIn(lines)).entries()) {
    if (lineAt(lines, start).toLowerCase().includes(wanted)) found.push(start);
    if ((nth + 1) % linesPerTurn === 0) await nextTurn();
  }
  return Uint32Array.from(found);
}

export async function asWritten({ entries, words }: Tables): Promise<Buffer> {
  if (entries.length === 0) return words;
  const starts = await startsIn(entries);
  const parts: Buffer[] = [];
  for (let first = 0; first < starts.length; first += linesPerTurn) {
    const lines = Array.from(starts.subarray(first, first + linesPerTurn), (start) => {
      const { text, clue } = parseEntryLine(lineAt(entries, start));
      return clue ? `${text}\t${clue}\n` : `${text}\n`;
    });
    parts.push(Buffer.from(lines.join('')));
    await nextTurn();
  }
  return Buffer.concat(parts);
}

export async function pageOfEntries(lines: Buffer, query: EntriesQuery): Promise<EntryPage> {
  const wanted = oneLine(query.search ?? '').toLowerCase();
  const starts = await (wanted ? startsWith(wanted, lines) : startsIn(lines));
  const page = await pageByOffset(query, ({ skip, take }) =>
    Array.from(starts.subarray(skip, skip + take), (start) =>
      asListed(parseEntryLine(lineAt(lines, start))),
    ),
  );
  return { ...page, total: starts.length };
}
