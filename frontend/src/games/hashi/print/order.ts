import type { Shape } from '@reverse-hangman/shared/games/hashi/terms';
import { limits } from '@reverse-hangman/shared/limits';
import { shapeOf, wholeNumberIn } from '../shape';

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
