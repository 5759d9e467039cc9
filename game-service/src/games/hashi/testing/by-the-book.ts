// The solver levels word for word, slowly, and with no code in common with the deductions.

const { min } = Math;

/** Every two islands that see each other, with the cells between them. */
export function gapsOf({ width, height, islands }) {
  const gaps = [];
  for (const from of islands)
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
    ]) {
      const cells = [];
      for (let x = from.x + dx, y = from.y + dy; x < width && y < height; x += dx, y += dy) {
        const to = islands.find((island) => island.x === x && island.y === y);
        if (to) {
          gaps.push({ ends: [from, to], cells, placed: 0, most: 2 });
          break;
        }
        cells.push(y * width + x);
      }
    }
  for (const gap of gaps)
    gap.crossing = gaps.filter(
      (other) => other !== gap && other.cells.some((cell) => gap.cells.includes(cell)),
    );
  return gaps;
}

export function pencil(board) {
  const islands = board.islands.map(({ x, y, n }) => ({ x, y, n, gaps: [] }));
  const gaps = gapsOf({ ...board, islands });
  for (const gap of gaps) for (const end of gap.ends) end.gaps.push(gap);

  const need = (island) => island.gaps.reduce((rest, gap) => rest - gap.placed, island.n);
  const open = (gap) =>
    gap.crossing.some(({ placed }) => placed > 0)
      ? 0
      : min(gap.most - gap.placed, need(gap.ends[0]), need(gap.ends[1]));
  const openAt = (island) => island.gaps.reduce((sum, gap) => sum + open(gap), 0);
  const isStarved = (island) => openAt(island) < need(island);

  /** What an island has to add to one of its gaps. */
  const owed = {
    easy: (island, gap) => (openAt(island) === need(island) ? open(gap) : 0),
    normal: (island, gap) => min(open(gap), need(island) - (openAt(island) - open(gap))),
  };

  function groupOf(island) {
    const group = new Set([island]);
    for (const member of group)
      for (const { placed, ends } of member.gaps) if (placed > 0) group.add(ends[0]).add(ends[1]);
    return [...group];
  }
  const isFull = (island) => need(island) === 0;
  const isClosedOff = (group) => group.length < islands.length && group.every(isFull);
  const isImpossible = () =>
    islands.some(isStarved) || islands.some((one) => isFull(one) && isClosedOff(groupOf(one)));

  function follow(level) {
    for (let changed = true; changed;) {
      changed = false;
      for (const gap of gaps)
        for (const island of gap.ends) {
          const more = open(gap) > 0 ? owed[level](island, gap) : 0;
          if (more <= 0) continue;
          gap.placed += more;
          changed = true;
        }
    }
  }

  function supposing(action) {
    const before = gaps.map(({ placed, most }) => ({ placed, most }));
    const result = action();
    gaps.forEach((gap, index) => ({ placed: gap.placed, most: gap.most } = before[index]));
    return result;
  }

  const endsBadly = (gap, change) =>
    supposing(() => {
      Object.assign(gap, change);
      follow('normal');
      return isImpossible();
    });

  function decide(gap) {
    const all = gap.placed + open(gap);
    if (open(gap) === 0) return false;
    if (endsBadly(gap, { placed: all })) gap.most = all - 1;
    else if (endsBadly(gap, { most: gap.placed })) gap.placed++;
    else return false;
    follow('normal');
    return true;
  }

  function finishes(level) {
    follow(level === 'easy' ? 'easy' : 'normal');
    while (level === 'hard' && gaps.filter(decide).length > 0);
    return islands.every(isFull) && groupOf(islands[0]).length === islands.length;
  }

  return { islands, gaps, owed, isStarved, groupOf, isClosedOff, supposing, finishes };
}

/** The lowest level that finishes a board. */
export const levelByTheBook = (board) =>
  ['easy', 'normal', 'hard'].find(pencil(board).finishes) ?? null;
