import type { Puzzle } from '@reverse-hangman/shared/contracts/puzzle';
import {
  createElement,
  Suspense,
  use,
  useEffect,
  useRef,
  type FunctionComponent,
  type ReactNode,
} from 'react';
import { ManifestsContext } from '../../play/manifest';
import type { PuzzleProps } from '../../play/puzzles/puzzle';
import { Button } from '../../ui/button';
import { Loading } from '../../ui/notices';
import styles from './puzzles.module.css';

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

interface OnwardProps {
  label: string;
  /** A line about the puzzle. */
  aside: string;
  onClick: () => void;
}

/** The way on from a verdict. It takes the focus from anywhere, so that Enter presses it. */
export function Onward({ label, aside, onClick }: OnwardProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <div className={styles.onward}>
      <p>{aside}</p>
      <Button ref={button} look="filled" data-onward onClick={onClick}>
        {label}
      </Button>
    </div>
  );
}
