const newline = 0x0a;
const tab = 0x09;

/** Rows of text with tabs between their fields, sorted by the bytes of the first. */
export const makeSortedTable = (rows: string[][]): Buffer =>
  Buffer.concat(
    rows.map((fields) => Buffer.from(`${fields.join('\t')}\t\n`)).sort((a, b) => a.compare(b)),
  );

/**
 * The other fields of the row that has this key. The table is searched as it lies in memory, so it
 * takes no time to load and no more room than its file.
 */
export function findRow(table: Buffer, key: string): string[] | null {
  const wanted = Buffer.from(key);
  let low = 0;
  let high = table.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const start = middle === 0 ? 0 : table.lastIndexOf(newline, middle - 1) + 1;
    const end = table.indexOf(newline, start);
    const order = wanted.compare(table, start, table.indexOf(tab, start));
    if (order === 0) return table.toString('utf8', start, end).split('\t').slice(1, -1);
    if (order < 0) high = start;
    else low = end + 1;
  }
  return null;
}
