import type { Puzzle } from '@reverse-hangman/shared/contracts/puzzle';
import { createElement, Suspense, use, type FunctionComponent, type ReactNode } from 'react';
import { ManifestsContext } from '../../play/manifest';
import type { PuzzleProps } from '../../play/puzzles/puzzle';
import { Loading } from '../../ui/notices';

type ScreenProps = Omit<PuzzleProps, 'puzzle'> & { puzzle: Puzzle };

/** A puzzle on its own game's board. */
export function PuzzleScreen(props: ScreenProps): ReactNode {
  const screen = use(ManifestsContext)[props.puzzle.kind]?.puzzle;
  return (
    <Suspense fallback={<Loading />}>
      {screen && createElement(screen as FunctionComponent<ScreenProps>, props)}
    </Suspense>
  );
}
