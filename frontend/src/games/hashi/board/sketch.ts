import { at, boardOf } from '@reverse-hangman/shared/games/hashi/board';
import { layoutOf, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import type { Counts } from '@reverse-hangman/shared/games/hashi/position';

interface Sketch {
  layout: Layout;
  counts: Counts;
}

/** A position for a picture. `-` and `=` are bridges across, `|` and `H` bridges down. */
export function sketchOf(...rows: string[]): Sketch {
  const cells = Array.from(rows.join(''), (sign) => Number(sign) || 0);
  const layout = layoutOf(boardOf(at(rows, 0).length, rows.length, cells));
  const counts = layout.pairs.map(({ from, horizontal }) => {
    const { x, y } = at(layout.islands, from);
    return (
      1 + (horizontal ? '-='.indexOf(at(at(rows, y), x + 1)) : '|H'.indexOf(at(at(rows, y + 1), x)))
    );
  });
  return { layout, counts };
}
