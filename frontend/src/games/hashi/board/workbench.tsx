import type { ReactNode } from 'react';
import { useBench, type BenchSource } from './bench/use-bench';
import { useHand } from './worktop/use-hand';
import { Worktop } from './worktop/worktop';

/**
 * The playable board with its tools. It fills a flex column, or a parent with a height, and is
 * bound to the first board that it is given. `useSend` makes its `send`.
 */
export function Workbench(source: BenchSource): ReactNode {
  const bench = useBench(source);
  return <Worktop bench={bench} hand={useHand(bench)} />;
}
