import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { ReactNode } from 'react';
import { ChoicePicture, type Choice } from '../../showdown/choice-picture';
import type { ShowdownKind } from '../../showdown/showdown';
import styles from './showdown-screen.module.css';

const emblems = { 'rock-paper-scissors': 'scissors', 'odds-and-evens': 2 } as const;

interface EmblemProps {
  kind: ShowdownKind;
  /** Without one, the picture stands for the game itself. */
  choice: Choice | undefined;
  seat: Seat | null | undefined;
}

export function Emblem({ kind, choice, seat }: EmblemProps): ReactNode {
  return (
    <div className={styles.emblem} data-seat={seat}>
      <ChoicePicture choice={choice ?? emblems[kind]} />
    </div>
  );
}
