import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import { use, useEffect, useRef, type ReactNode } from 'react';
import { Spoken } from '../ui/spoken';
import { OnlineContext } from './online';
import styles from './stage.module.css';
import { useSecondClickGuard } from './use-second-click-guard';

interface StageProps {
  title: string;
  header: ReactNode;
  /** Whether the header itself shows the clock, and who is there. */
  ownBar?: boolean;
  /** One sentence: whose turn it is, and what to do. */
  prompt: string;
  /** Whose marker the prompt and the controls are written with. */
  seat: Seat | undefined;
  /** What the last move did, for a screen reader. */
  announcement?: string;
  /** Takes the room that the rest leaves. */
  drawing: ReactNode;
  children: ReactNode;
}

/** The layout of any game. Keep one mounted through all phases, or its live regions fall silent. */
export function Stage(props: StageProps): ReactNode {
  const prompt = useRef<HTMLParagraphElement>(null);
  const guard = useSecondClickGuard();
  const online = use(OnlineContext);

  // A new phase takes away the control that had the focus.
  useEffect(() => {
    if (document.activeElement === document.body) prompt.current?.focus({ preventScroll: true });
  }, [props.prompt]);

  return (
    <div className={styles.stage} data-online={Boolean(online?.bar)} onClickCapture={guard}>
      <h1 className={styles.title}>{props.title}</h1>
      <Spoken role="status">{props.announcement}</Spoken>
      <div className={styles.header}>
        {props.header}
        {!props.ownBar && online?.bar}
      </div>
      <p
        ref={prompt}
        tabIndex={-1}
        className={styles.prompt}
        data-seat={props.seat}
        aria-live="polite"
      >
        {props.prompt}
      </p>
      <div className={styles.drawing}>
        {props.drawing}
        {online?.overlay}
      </div>
      <div className={styles.controls} data-seat={props.seat}>
        {props.children}
      </div>
    </div>
  );
}
