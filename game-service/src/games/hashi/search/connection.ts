import type { Layout } from '@reverse-hangman/shared/hashi/layout';
import { moreThan, mostOf } from './formula';
import type { Rule } from './sat/solver';

export function connectionRule({ islands, pairs, pairsAt }: Layout): Rule {
  const ends = Int32Array.from(pairs, ({ from, to }) => from ^ to);
  const groupOf = new Int32Array(islands.length);
  return (trail) => {
    groupOf.fill(-1);
    let smallest: number[] = [];
    for (let first = 0; first < islands.length; first++) {
      if (groupOf[first] !== -1) continue;
      const group = [first];
      groupOf[first] = first;
      for (const island of group)
        for (const pair of pairsAt[island] ?? []) {
          const next = (ends[pair] ?? 0) ^ island;
          if (groupOf[next] !== -1 || mostOf(trail, pair) === 0) continue;
          groupOf[next] = first;
          group.push(next);
        }
      if (group.length === islands.length) return null;
      if (first === 0 || group.length < smallest.length) smallest = group;
    }
    return smallest.flatMap((island) =>
      (pairsAt[island] ?? [])
        .filter((pair) => groupOf[(ends[pair] ?? 0) ^ island] !== groupOf[island])
        .map((pair) => moreThan(pair, 0)),
    );
  };
}
