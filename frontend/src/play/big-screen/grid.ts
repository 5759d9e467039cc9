/** Beyond these, no name can be read from the back of a room. */
export const mostLegible = 48;
const mostInLanes = 7;

interface Grid {
  /** A lane is as wide as the screen. A wall is a mosaic, which is read by its colours. */
  look: 'lanes' | 'bars' | 'wall';
  columns: number;
  rows: number;
}

/** A grid with a cell for everybody, in which a cell is wide enough for a name. */
export function gridFor(count: number): Grid {
  const look = count <= mostInLanes ? 'lanes' : count <= mostLegible ? 'bars' : 'wall';
  const columns = look === 'lanes' ? 1 : Math.ceil(Math.sqrt(count / (look === 'bars' ? 2.5 : 2)));
  return { look, columns, rows: Math.max(1, Math.ceil(count / columns)) };
}
