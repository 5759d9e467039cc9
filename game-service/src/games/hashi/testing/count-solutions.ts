import { gapsOf } from './by-the-book';

/** By trying every count in every gap. It only turns back where a number can no longer be met. */
export function countSolutions(board) {
  const gaps = gapsOf(board);
  const need = new Map(board.islands.map((island) => [island, island.n]));
  const gapsLeft = gaps.map(({ ends }, index) =>
    ends.map((end) => gaps.slice(index + 1).filter((later) => later.ends.includes(end)).length),
  );

  function isConnected() {
    const reached = new Set([board.islands[0]]);
    for (const island of reached)
      for (const { placed, ends } of gaps)
        if (placed > 0 && ends.includes(island)) reached.add(ends[0]).add(ends[1]);
    return reached.size === board.islands.length;
  }

  function countFrom(index) {
    const gap = gaps[index];
    if (!gap) return isConnected() ? 1 : 0;
    let solutions = 0;
    for (const count of gap.crossing.some(({ placed }) => placed > 0) ? [0] : [0, 1, 2]) {
      const rests = gap.ends.map((end) => need.get(end) - count);
      if (rests.some((rest, side) => rest < 0 || rest > 2 * gapsLeft[index][side])) continue;
      gap.placed = count;
      for (const end of gap.ends) need.set(end, need.get(end) - count);
      solutions += countFrom(index + 1);
      for (const end of gap.ends) need.set(end, need.get(end) + count);
      gap.placed = 0;
    }
    return solutions;
  }
  return countFrom(0);
}
