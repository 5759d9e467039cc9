export interface Row {
  /** From 1. */
  line: number;
  cells: string[];
}

/** A file of any kind, as rows of cells. */
export interface Sheet {
  /** Anew on each call, so that a big file is never held whole. None is empty. */
  rows(): Iterable<Row>;
  /** What its form says: entries alone, each with its meaning, or cells that could be either. */
  shape: 'entries' | 'pairs' | 'cells';
  /** Where the form leaves no doubt. */
  headerRows?: number;
  /** Of a workbook's other sheets. */
  unread?: Row[];
}

export const maxColumns = 99;

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
