export type Row = Record<string, string | undefined>;

export const whole = (value: number): string => Math.round(value).toLocaleString('en');

/** Prints Markdown, with a column for each entry. A line that is empty throughout is left out. */
export function printTable(columns: Record<string, Row>): void {
  const rows = Object.values(columns);
  const labels = [...new Set(rows.flatMap((row) => Object.keys(row)))];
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
