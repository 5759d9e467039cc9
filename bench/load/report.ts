export type Row = Record<string, string | undefined>;

export const whole = (value: number): string => Math.round(value).toLocaleString('en');

export const share = (part: number, all: number): string => `${whole((100 * part) / all)}%`;

/** Nothing where no time was spent, as in a database that is not there. */
export const msEach = (ms: number, count: number): string | undefined =>
  ms > 0 ? (ms / count).toFixed(3) : undefined;

/** Prints Markdown, with a column for each entry. A line that is empty throughout is left out. */
export function printTable(columns: Record<string, Row>): void {
  const rows = Object.values(columns);
  const fullestFirst = rows.map((row) => Object.keys(row)).sort((a, b) => b.length - a.length);
  const labels = [...new Set(fullestFirst.flat())];
  const head = ['', ...Object.keys(columns)];
  const body = labels
    .filter((label) => rows.some((row) => row[label] !== undefined))
    .map((label) => [label, ...rows.map((row) => row[label] ?? '')]);
  const widths = head.map((_name, at) =>
    Math.max(3, ...[head, ...body].map((line) => line[at]?.length ?? 0)),
  );
  console.log();
  for (const line of [head, widths.map((width) => '-'.repeat(width)), ...body])
    console.log(`| ${line.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(' | ')} |`);
  console.log();
}
