import type { KeyboardEvent } from 'react';

const pageRows = 10;

/** Moves the focus among the buttons of a table's body, as the keys do in a spreadsheet. */
export function moveInGrid(event: KeyboardEvent<HTMLTableSectionElement>): void {
  const cell =
    event.target instanceof Element && event.target.closest<HTMLTableCellElement>('td, th');
  if (!cell || event.altKey || event.metaKey) return;
  const { rows } = event.currentTarget;
  const { sectionRowIndex: row, cells } = cell.parentElement as HTMLTableRowElement;
  const column = cell.cellIndex;
  const [lastRow, lastColumn] = [rows.length - 1, cells.length - 1];
  const targets: Record<string, [number, number]> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    PageUp: [Math.max(row - pageRows, 0), column],
    PageDown: [Math.min(row + pageRows, lastRow), column],
    Home: [event.ctrlKey ? 0 : row, 0],
    End: [event.ctrlKey ? lastRow : row, lastColumn],
  };
  const target = targets[event.key];
  if (!target) return;
  event.preventDefault();
  rows[target[0]]?.cells[target[1]]?.querySelector('button')?.focus();
}
