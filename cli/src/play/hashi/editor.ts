// From keys and typed lines to moves on one board. It keeps the cursor, and what can be undone.
import { at, maxBridges, pointOf, type Point } from '@reverse-hangman/shared/games/hashi/board';
import {
  directions,
  islandTowards,
  pairTowards,
  type Direction,
} from '@reverse-hangman/shared/games/hashi/directions';
import {
  islandAt,
  layoutOf,
  otherEnd,
  pairBetween,
  spanOf,
  type Layout,
} from '@reverse-hangman/shared/games/hashi/layout';
import { countsOf, crossedBy, type Counts } from '@reverse-hangman/shared/games/hashi/position';
import type { MoveOf, ViewOf } from '@reverse-hangman/shared/games/registry';
import { Obstacle } from '../menus/menu';
import type { Translate } from '../texts';
import { cellAt, cellName, spanName } from './cells';

type View = ViewOf<'hashi'>;
type Moves = MoveOf<'hashi'>[];

export interface Editor {
  layout: Layout;
  /** The island under the cursor. */
  island: number;
  /** After Space, the next arrow builds. */
  isBuilding: boolean;
  /** The positions to go back to, the latest last. */
  past: Counts[];
}

export const openEditor = (view: View): Editor => ({
  layout: layoutOf(view),
  island: 0,
  isBuilding: false,
  past: [],
});

const typedMove = /^([a-z])(\d{1,2})(?:[\s,-]*([a-z])(\d{1,2})(?:\s+(\d+))?)?$/i;

/** The moves that a line asks for, which may be none. Throws an `Obstacle` if it cannot be done. */
export function movesAt(t: Translate, editor: Editor, view: View, line: string): Moves {
  const { layout, past } = editor;
  const counts = countsOf(layout, view.bridges);
  const nameOf = (island: number): string => cellName(pointOf(at(layout.islands, island)));

  function undoable(moves: Moves): Moves {
    past.push(counts);
    return moves;
  }

  function islandIn(cell: Point): number {
    const island = islandAt(layout, cell);
    if (island !== undefined) return island;
    throw new Obstacle(t('terminal.hashi.noIsland', { cell: cellName(cell) }));
  }

  /** Without a count it goes round: one, two, none. */
  function build(other: number, wanted?: number): Moves {
    const pair = pairBetween(layout, editor.island, other);
    if (pair === undefined)
      throw new Obstacle(
        t('terminal.hashi.noPair', { from: nameOf(editor.island), to: nameOf(other) }),
      );
    const count = wanted ?? (at(counts, pair) + 1) % (maxBridges + 1);
    if (count > maxBridges) throw new Obstacle(t('terminal.hashi.tooMany'));
    const crossed = count > 0 ? crossedBy(layout, counts, pair) : undefined;
    if (crossed !== undefined)
      throw new Obstacle(
        t('terminal.hashi.crossing', { bridge: spanName(spanOf(layout, crossed)) }),
      );
    return undoable([{ type: 'bridge', ...spanOf(layout, pair), count }]);
  }

  function undo(): Moves {
    // A position is dropped only once it has been reached, so a failed undo can be tried again.
    while (past.at(-1)?.every((count, pair) => count === counts[pair])) past.pop();
    const before = past.at(-1);
    if (!before) throw new Obstacle(t('terminal.hashi.noUndo'));
    return before
      .map((count, pair) => ({ type: 'bridge' as const, ...spanOf(layout, pair), count }))
      .filter(({ count }, pair) => count !== counts[pair])
      .sort((one, other) => one.count - other.count);
  }

  function arrow(way: Direction, builds: boolean): Moves {
    if (!builds) {
      editor.island = islandTowards(layout, editor.island, way) ?? editor.island;
      return [];
    }
    const pair = pairTowards(layout, editor.island, way);
    if (pair === undefined) throw new Obstacle(t('terminal.hashi.noNeighbour'));
    return build(otherEnd(at(layout.pairs, pair), editor.island));
  }

  const word = line.toLowerCase();
  const wasBuilding = editor.isBuilding;
  editor.isBuilding = word === 'space' && !wasBuilding;
  const way = directions.find((one) => word === one || word === `shift+${one}`);
  if (way) return arrow(way, wasBuilding || word.startsWith('shift+'));

  switch (word) {
    case 'space':
      return [];
    case 'u':
      return undo();
    case 'r':
      return undoable([{ type: 'restart' }]);
    case 'h':
      if (view.racers.length > 1) throw new Obstacle(t('terminal.hashi.noHints'));
      return [{ type: 'hint' }];
    case 'p':
      if (view.racers.length > 1) throw new Obstacle(t('terminal.hashi.noPause'));
      return [{ type: 'pause' }];
    case '':
      return undoable(view.hint?.bridges.map((bridge) => ({ type: 'bridge', ...bridge })) ?? []);
  }

  const [, column, row = '', otherColumn, otherRow = '', count] = typedMove.exec(line) ?? [];
  if (!column) throw new Obstacle(t('terminal.hashi.noMove'));
  editor.island = islandIn(cellAt(column, row, layout.width));
  if (!otherColumn) return [];
  const other = islandIn(cellAt(otherColumn, otherRow, layout.width));
  return build(other, count === undefined ? undefined : Number(count));
}
