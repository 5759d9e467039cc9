// Arranges text by the columns that it takes up, whatever its colours and script.
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type { Paint } from './paint';
import type { Block, Page } from './terminal';

const measured = new Map<string, number>();
const mostMeasured = 2000;

/** Measuring is slow, and a page that moves is mostly the same lines again. */
function columnsOf(line: string): number {
  if (measured.size >= mostMeasured) measured.clear();
  const columns = measured.get(line) ?? stringWidth(line);
  measured.set(line, columns);
  return columns;
}

export const widthOf = (lines: Block): number =>
  Math.max(0, ...lines.map((line) => columnsOf(line)));

export function wrap(text: string, columns: number): Block {
  if (columnsOf(text) <= columns) return text ? [text] : [];
  return wrapAnsi(text, Math.max(columns, 2), { hard: true }).split('\n');
}

export function cut(line: string, columns: number): string {
  if (columnsOf(line) <= columns) return line;
  const options = { hard: true, wordWrap: false, trim: false };
  return `${wrapAnsi(line, Math.max(columns - 1, 1), options).split('\n')[0] ?? ''}…`;
}

/** Wrapped, and cut off after so many lines. */
export function excerpt(text: string, columns: number, rows: number): Block {
  const lines = wrap(text, columns);
  if (lines.length <= rows) return lines;
  return [...lines.slice(0, rows - 1), cut(lines.slice(rows - 1, rows + 1).join(' '), columns)];
}

export const pad = (line: string, columns: number): string =>
  line + ' '.repeat(Math.max(columns - columnsOf(line), 0));

/** Pieces in a row, which breaks only between them. */
export function flow(pieces: string[], columns: number, gap = ' '): Block {
  const lines: Block = [];
  for (const piece of pieces) {
    const longer = lines.length > 0 && `${lines.at(-1) ?? ''}${gap}${piece}`;
    if (longer && columnsOf(longer) <= columns) lines[lines.length - 1] = longer;
    else lines.push(...(columnsOf(piece) > columns ? wrap(piece, columns) : [piece]));
  }
  return lines;
}

export const heightOf = (blocks: Block[]): number => blocks.flat().length;

/** One under another, with as many blank lines between them as `rows` allows, from the top. */
export function stack(blocks: Block[], rows = Infinity): Block {
  const spare = rows - heightOf(blocks);
  return blocks
    .filter((block) => block.length > 0)
    .flatMap((block, index) => (index > 0 && index <= spare ? ['', ...block] : block));
}

export const gutter = 3;

export function beside(left: Block, right: Block): Block {
  const columns = widthOf(left) + gutter;
  return Array.from({ length: Math.max(left.length, right.length) }, (_line, row) =>
    (pad(left[row] ?? '', columns) + (right[row] ?? '')).trimEnd(),
  );
}

/** Rows of cells, lined up in columns. */
export function table(rows: string[][]): Block {
  const widthAt = (column: number): number => widthOf(rows.map((row) => row[column] ?? ''));
  return rows.map((row) =>
    row
      .map((cell, column) => pad(cell, widthAt(column)))
      .join('  ')
      .trimEnd(),
  );
}

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_chunk, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

export function heading(title: string, status: string, columns: number, paint: Paint): Block {
  const room = columns - widthOf([status]);
  return [
    (pad(paint('strong', cut(title, room - 2)), room) + status).trimEnd(),
    paint('faint', '─'.repeat(columns)),
  ];
}

export const footing = (page: Page, columns: number, paint: Paint): Block => [
  ...wrap(page.notice ? paint('bad', `! ${page.notice}`) : '', columns),
  ...wrap(paint('strong', page.prompt ?? ''), columns),
  ...flow(page.answers ?? [], columns, '    '),
];
