// A board's ID is the notation of Simon Tatham's Bridges.
import type { Result } from '../../result';
import type { Board } from '../board';
import { checkedBoard, invalidBoard, sizeFault } from './fault';

const runs = 'abcdefghijklmnopqrstuvwxyz';

const water = (cells: number): string =>
  'z'.repeat(Math.floor(cells / runs.length)) + (runs[(cells % runs.length) - 1] ?? '');

export function makeBoardId({ width, height, islands }: Board): string {
  let next = 0;
  let cells = '';
  for (const { x, y, n } of islands) {
    cells += `${water(y * width + x - next)}${n}`;
    next = y * width + x + 1;
  }
  return `${width}x${height}m2:${cells}${water(width * height - next)}`;
}

export function parseBoardId(id: string): Result<Board> {
  const [, across, down, body = ''] = /^(\d+)x(\d+)m2:([1-8a-z]*)$/.exec(id) ?? [];
  if (!across) return invalidBoard('no-board', 'That is not a board ID.');
  const [width, height] = [Number(across), Number(down)];
  const cells = Array.from(body).flatMap((sign) =>
    runs.includes(sign) ? Array<number>(runs.indexOf(sign) + 1).fill(0) : [Number(sign)],
  );
  return sizeFault(width, height) ?? checkedBoard(width, height, cells);
}
