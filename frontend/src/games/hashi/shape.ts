import {
  defaultShape,
  difficulties,
  sideRange,
  type Shape,
} from '@reverse-hangman/shared/games/hashi/terms';
import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import { limits } from '@reverse-hangman/shared/limits';

const wholeNumberIn = (
  { min, max }: { min: number; max: number },
  value: unknown,
): number | undefined => {
  const number = Number(value);
  return Number.isInteger(number) && number >= min && number <= max ? number : undefined;
};

/** From an address or from storage. What cannot be drawn gives way to the default. */
export const shapeOf = ({
  width,
  height,
  difficulty,
}: Partial<Record<keyof Shape, unknown>>): Shape => ({
  width: wholeNumberIn(sideRange, width) ?? defaultShape.width,
  height: wholeNumberIn(sideRange, height) ?? defaultShape.height,
  difficulty: difficulties.find((one) => one === difficulty) ?? defaultShape.difficulty,
});

/** The new boards that an address asks for. */
export interface Order extends Shape {
  count: number;
}

/** As many as leave a pencil room between two islands. */
export function boardsPerPage({ width, height }: Pick<Shape, 'width' | 'height'>): number {
  const side = Math.max(width, height);
  if (side <= 10) return 6;
  return side <= 15 ? 4 : 1;
}

export function orderIn(query: URLSearchParams): Order {
  const shape = shapeOf(Object.fromEntries(query));
  const count = wholeNumberIn({ min: 1, max: limits.boardsAtOnce }, query.get('count'));
  return { ...shape, count: count ?? boardsPerPage(shape) };
}

export const printQuery = (order: Shape | Order): string =>
  new URLSearchParams(
    Object.entries(order).map(([name, value]) => [name, String(value)]),
  ).toString();

const side = (cells: number): number => Math.min(Math.max(cells, sideRange.min), sideRange.max);

/** The same again. An imported board is followed by the nearest that can be generated. */
export const nextShape = ({
  width,
  height,
  difficulty,
}: Pick<ViewOf<'hashi'>, keyof Shape>): Shape => ({
  width: side(width),
  height: side(height),
  difficulty: difficulty ?? 'hard',
});
