import { pencil } from './by-the-book';

/** Reads hints as a doubtful player would: each claim has to follow from what was said before it. */
export function hintChecker(board) {
  const { islands: all, gaps, owed, isStarved, groupOf, isClosedOff, supposing } = pencil(board);
  const islandAt = ([x, y]) => all.find((one) => one.x === x && one.y === y);
  const gapOf = ({ from, to }) =>
    gaps.find(({ ends }) => ends[0] === islandAt(from) && ends[1] === islandAt(to));

  function isOwed(bridge, level, islands = gapOf(bridge).ends) {
    const gap = gapOf(bridge);
    const more = bridge.count - gap.placed;
    return more > 0 && islands.some((island) => owed[level](island, gap) >= more);
  }

  const leadsTo = (span, change, { kind, islands, forced }) =>
    supposing(() => {
      Object.assign(gapOf(span), change);
      for (const bridge of forced) {
        if (!isOwed(bridge, 'normal')) return false;
        gapOf(bridge).placed = bridge.count;
      }
      const named = islands.map(islandAt);
      if (kind === 'starved') return named.length === 1 && isStarved(named[0]);
      const group = groupOf(named[0]);
      return isClosedOff(group) && group.length === named.length;
    });

  const holds = ({ reason, island, bridges, deadEnd, ruledOut }) =>
    supposing(() => {
      for (const entry of ruledOut) {
        if (!leadsTo(entry, { placed: entry.most + 1 }, entry.deadEnd)) return false;
        gapOf(entry).most = entry.most;
      }
      if (reason === 'needed') return leadsTo(bridges[0], { most: bridges[0].count - 1 }, deadEnd);
      const level = reason === 'fill' ? 'easy' : 'normal';
      return bridges.every((bridge) => isOwed(bridge, level, [islandAt(island)]));
    });

  return {
    holds,
    hasStep: (level) => gaps.some((gap) => gap.ends.some((end) => owed[level](end, gap) > 0)),
    build: (bridge) => (gapOf(bridge).placed = bridge.count),
  };
}
