import { cellOf } from './cells';
import { first } from './sample';
import type { Sheet } from './sheet';
import { unreadable } from './unreadable';

export const isJsonArray = (text: string): boolean => /^\s*\[\s*["'[\]{]/.test(text.slice(0, 999));

/** Each costs a cell in every row, whether the object has it or not. */
const maxKeys = 16;

const isRecord = (item: unknown): item is Record<string, unknown> =>
  typeof item === 'object' && item !== null && !Array.isArray(item);

function parse(text: string): unknown[] {
  try {
    return JSON.parse(text) as unknown[];
  } catch {
    throw unreadable(
      'not-a-list',
      'This file starts as a JSON array, but is not valid JSON. Check its quotes and commas.',
    );
  }
}

/** An array of words, of rows, or of objects, whose keys are then the heading. */
export function jsonSheet(text: string): Sheet {
  const items = parse(text);
  const keys = first(new Set(items.filter(isRecord).flatMap(Object.keys)), maxKeys);
  const valuesOf = (item: unknown): unknown[] =>
    isRecord(item) ? keys.map((key) => item[key]) : [item].flat();
  return {
    shape: keys.length > 0 ? 'pairs' : 'cells',
    headerRows: items.some(Array.isArray) ? undefined : Math.min(keys.length, 1),
    *rows() {
      if (keys.length > 0) yield { line: 1, cells: keys.map(cellOf) };
      for (const [nth, item] of items.entries()) {
        const cells = valuesOf(item).map(cellOf);
        if (cells.some(Boolean)) yield { line: nth + 1, cells };
      }
    },
  };
}
