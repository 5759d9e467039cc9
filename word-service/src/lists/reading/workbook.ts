import { ProblemError } from '@reverse-hangman/shared/problems';
import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsx, { type SheetData } from 'read-excel-file/universal';
import { cellOf, isWordy } from './cells';
import { sum } from './sample';
import { filled, type Row, type Sheet } from './sheet';
import { unreadable } from './unreadable';

export const isWorkbook = (bytes: Buffer): boolean =>
  bytes.toString('latin1', 0, 2) === 'PK' && bytes.includes('xl/workbook.xml');

/** Deflating packs at most a thousandfold, so a step adds no more than 4 MB. */
const stepBytes = 4096;
const maxCells = 10_000_000;

const tooLarge = (what: string): ProblemError =>
  new ProblemError('too-large', `This workbook ${what}. Copy the words into a new one, or a CSV.`);

/** Counts what comes out, since the sizes that an archive states may be false. */
function unpack(bytes: Buffer, maxBytes: number): Record<string, Buffer> {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += stepBytes) {
    archive.push(bytes.subarray(at, at + stepBytes), at + stepBytes >= bytes.length);
    if (size > maxBytes) throw tooLarge(`unpacks to more than ${maxBytes / 2 ** 20} MB`);
  }
  return Object.fromEntries([...parts].map(([name, chunks]) => [name, Buffer.concat(chunks)]));
}

/** The library fills in every cell up to the farthest, however few are in the file. */
function cellsSpanned(xml: Buffer): number {
  let [rows, columns] = [0, 1];
  for (const [, letters = '', row] of xml.toString().matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)/g)) {
    const column = Array.from(letters).reduce((nth, one) => 26 * nth + parseInt(one, 36) - 9, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return rows * columns;
}

async function sheetsIn(bytes: Buffer, maxBytes: number): Promise<SheetData[]> {
  try {
    const parts = unpack(bytes, maxBytes);
    if (sum(Object.values(parts).map(cellsSpanned)) > maxCells)
      throw tooLarge(`spans more than ${maxCells.toLocaleString('en')} cells`);
    const stored = zipSync(parts, { level: 0 });
    return (await readXlsx(new Blob([stored]))).map(({ data }) => data);
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    throw unreadable('not-text', 'This workbook is damaged. Save it again, as .xlsx or as CSV.');
  }
}

const rowsIn = (data: SheetData): Row[] =>
  data
    .map((values, nth) => ({ line: nth + 1, cells: values.map(cellOf) }))
    .filter(({ cells }) => cells.some(Boolean));

const topOf = (rows: Row[]): string[] => rows.slice(0, 3).map((row) => filled(row).join('\t'));

/** The sheet with the most words, and with it the others that have its heading. */
export async function workbookSheet(bytes: Buffer, maxBytes: number): Promise<Sheet> {
  const sheets = (await sheetsIn(bytes, maxBytes)).map(rowsIn);
  const sizes = sheets.map((rows) => rows.filter(({ cells }) => cells.some(isWordy)).length);
  const top = topOf(sheets[sizes.indexOf(Math.max(...sizes))] ?? []);
  const starts = sheets.map((rows) => topOf(rows).findIndex((row) => top.includes(row)));
  const leader = starts.findIndex((start) => start >= 0);
  const read = sheets.flatMap((rows, nth) => {
    const start = starts[nth] ?? -1;
    return start < 0 ? [] : rows.slice(nth === leader ? 0 : start);
  });
  const unread = sheets.filter((_rows, nth) => starts[nth] === -1).flat();
  return { shape: 'cells', rows: () => read, unread };
}
