const newline = 0x0a;
const tab = 0x09;

/** Rows of text with tabs between their fields, sorted by the bytes of the first. */
export const makeSortedTable = (rows: string[][]): Buffer =>
  Buffer.concat(
    rows.map((fields) => Buffer.from(`${fields.join('\t')}\t\n`)).sort((a, b) => a.compare(b)),
  );

const startOfRow = (table: Buffer, within: number): number =>
  within === 0 ? 0 : table.lastIndexOf(newline, within - 1) + 1;

const rowAt = (table: Buffer, start: number): string[] =>
  table.toString('utf8', start, table.indexOf(newline, start)).split('\t').slice(0, -1);

/**
 * Where the row with this key starts, or would. The table is searched as it lies in memory, so it
 * takes no time to load and no more room than its file.
 */
function placeOf(table: Buffer, key: string): number {
  const wanted = Buffer.from(key);
  let low = 0;
  let high = table.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const start = startOfRow(table, middle);
    const order = wanted.compare(table, start, table.indexOf(tab, start));
    if (order === 0) return start;
    if (order < 0) high = start;
    else low = table.indexOf(newline, start) + 1;
  }
  return low;
}

/** The other fields of the row that has this key. */
export function findRow(table: Buffer, key: string): string[] | null {
  const [found, ...fields] = rowAt(table, placeOf(table, key));
  return found === key ? fields : null;
}

/** Up to `count` rows on each side of where the key belongs, the nearest first. */
export function rowsAround(table: Buffer, key: string, count: number): string[][] {
  const rows: string[][] = [];
  let before = placeOf(table, key);
  let after = before;
  for (let step = 0; step < count; step++) {
    if (before > 0) {
      before = startOfRow(table, before - 1);
      rows.push(rowAt(table, before));
    }
    if (after < table.length) {
      rows.push(rowAt(table, after));
      after = table.indexOf(newline, after) + 1;
    }
  }
  return rows;
}
