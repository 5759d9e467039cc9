import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import {
  createContext,
  use,
  useDeferredValue,
  useEffect,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { Spoken } from '../ui/notices';
import styles from './stage.module.css';
import { useSecondClickGuard, useTapGuard } from './tap-guard';

/** What online play adds to the screen of any game. Its code is fetched only for such a game. */
interface OnlineParts {
  /** Goes under the header. */
  bar: ReactNode;
  /** What the bar shows, for a header that has its own place for them. */
  clock: ReactNode;
  connected: string[] | undefined;
  /** Takes the place of the note under the prompt. */
  note?: ReactNode;
  /** Lies over the drawing. */
  overlay: ReactNode;
  /** What there is to do once the game is over. */
  afterwards: ReactNode;
}

export const OnlineContext = createContext<OnlineParts | null>(null);

interface StageProps {
  title: string;
  header: ReactNode;
  /** Whether the header itself shows the clock, and who is there. */
  ownBar?: boolean;
  /** One sentence: whose turn it is, and what to do. */
  prompt: string;
  /** Goes under the prompt, for what a player may not know yet. Two lines on a phone. */
  note?: string;
  /** Whose marker the prompt and the controls are written with. */
  seat: Seat | undefined;
  /** What the last move did, for a screen reader. */
  announcement?: string;
  /** Changes whenever the controls come to mean something else. A replay has none. */
  moment?: string;
  /** Takes the room that the rest leaves. */
  drawing: ReactNode;
  children: ReactNode;
}

/** Whether nobody has clicked or typed in this document. Older browsers do not say. */
const isUntouched = (): boolean =>
  'userActivation' in navigator && !navigator.userActivation.hasBeenActive;

/**
 * The layout of any game. Keep one mounted through all phases, or its live regions fall silent.
 * A focus with nowhere to be goes to the button marked `data-onward`, or else to the prompt.
 */
export function Stage(props: StageProps): ReactNode {
  const stage = useRef<HTMLDivElement>(null);
  const prompt = useRef<HTMLParagraphElement>(null);
  const guard = useSecondClickGuard();
  // A link that leads straight to a board has no screen before it, for which a tap could be meant.
  const [opening] = useState(isUntouched() ? props.moment : undefined);
  const tapGuard = useTapGuard(props.moment === opening ? undefined : props.moment);
  const online = use(OnlineContext);
  // A live region says nothing of the text that it is mounted with.
  const isMounted = useDeferredValue(true, false);

  // Any move may take away the control that had the focus, which then falls back on the page.
  useEffect(() => {
    if (!document.activeElement?.contains(prompt.current)) return;
    const onward = stage.current?.querySelector<HTMLElement>('[data-onward]');
    (onward ?? prompt.current)?.focus({ preventScroll: true });
  });

  return (
    <div
      ref={stage}
      className={styles.stage}
      data-online={Boolean(online?.bar)}
      onClickCapture={guard}
    >
      <h1 className={styles.title}>{props.title}</h1>
      <Spoken role="status">{isMounted && props.announcement}</Spoken>
      <div className={styles.header}>
        {props.header}
        {!props.ownBar && online?.bar}
      </div>
      <div className={styles.words}>
        <p
          ref={prompt}
          tabIndex={-1}
          className={styles.prompt}
          data-seat={props.seat}
          aria-live="polite"
        >
          {props.prompt}
        </p>
        <p className={styles.note} aria-live="polite">
          {!online?.note && props.note}
        </p>
        {online?.note}
      </div>
      <div className={styles.drawing} {...tapGuard}>
        {props.drawing}
        {online?.overlay}
      </div>
      <div className={styles.controls} data-seat={props.seat} {...tapGuard}>
        {props.children}
      </div>
    </div>
  );
}
