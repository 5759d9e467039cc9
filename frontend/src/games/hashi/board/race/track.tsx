import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import { use, useEffect, useRef, type ReactNode } from 'react';
import { OnlineContext } from '../../../../play/online';
import { useTapGuard } from '../../../../play/use-tap-guard';
import { markerOf } from '../../../../play/players/marker';
import { Spoken } from '../../../../ui/spoken';
import styles from './track.module.css';

interface TrackProps {
  title: string;
  /** The clock, and the way to resign. */
  bar: ReactNode;
  /** One sentence: what to do, or how it went. */
  prompt: string;
  /** Whose marker the prompt and the bridges are drawn with. */
  seat: Seat | undefined;
  standings: ReactNode;
  /** What there is to do for somebody who is done. */
  actions?: ReactNode;
  /** The board. It takes the room that the rest leaves. */
  children: ReactNode;
}

/** The layout of a race. Reactions lie over the standings, where they hide no island. */
export function Track(props: TrackProps): ReactNode {
  const prompt = useRef<HTMLParagraphElement>(null);
  const tapGuard = useTapGuard(props.prompt);
  const overlay = use(OnlineContext)?.overlay;

  // The finish takes away the board that had the focus.
  useEffect(() => {
    if (document.activeElement === document.body) prompt.current?.focus({ preventScroll: true });
  }, [props.prompt]);

  return (
    <div className={styles.track} data-seat={markerOf(props.seat)}>
      <h1>
        <Spoken>{props.title}</Spoken>
      </h1>
      <div className={styles.side} {...tapGuard}>
        <div className={styles.head}>
          <div className={styles.bar} data-online={Boolean(overlay)}>
            {props.bar}
          </div>
          {props.standings}
          {overlay}
        </div>
        <p ref={prompt} tabIndex={-1} className={styles.prompt} aria-live="polite">
          {props.prompt}
        </p>
        {props.actions}
      </div>
      <div className={styles.board}>{props.children}</div>
    </div>
  );
}
