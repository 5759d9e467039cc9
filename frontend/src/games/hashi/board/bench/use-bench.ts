import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import { layoutOf, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { countsOf } from '@reverse-hangman/shared/games/hashi/position';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { createBench, type BenchActions, type BenchState } from './bench';
import { forgetOldBoards, shelfOf } from './saved';
import type { SendMove } from './syncer';

export type Bench = BenchState & BenchActions & { layout: Layout };

export interface BenchSource {
  /** Once the board has been given out. */
  view: Pick<ViewOf<'hashi'>, 'width' | 'height' | 'islands' | 'bridges'>;
  /** That of the game which the view is from. */
  version: number;
  /** Names this board in the browser's storage: the game's id will do. */
  storageKey: string;
  send: SendMove;
}

/** Bound to the first board, key and `send` that it is given. */
export function useBench({ view, version, storageKey, send }: BenchSource): Bench {
  const [layout] = useState(() => layoutOf(view));
  const [bench] = useState(() =>
    createBench({
      layout,
      first: { version, counts: countsOf(layout, view.bridges) },
      send,
      shelf: shelfOf(storageKey, layout),
    }),
  );
  useEffect(() => forgetOldBoards(storageKey), [storageKey]);
  useEffect(
    () => bench.receive({ version, counts: countsOf(layout, view.bridges) }),
    [bench, layout, version, view.bridges],
  );

  return { layout, ...useSyncExternalStore(bench.subscribe, bench.getState), ...bench.actions };
}
