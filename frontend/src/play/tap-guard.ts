import './tap-guard.css';
import {
  useRef,
  useState,
  type DOMAttributes,
  type MouseEvent,
  type MouseEventHandler,
} from 'react';
import { useTimeout } from '../platform/hooks';

/** Longer than it takes to see that the screen has changed, and to stop a finger. */
const settlingMs = 600;
/** Who taps on and on is let through in the end. */
const mostProlonged = 2;

interface Settling {
  isSettling: boolean;
  /** For input that came too soon: the next of its run would be no more deliberate. */
  prolong: () => void;
}

/** Whether `moment` is so new that input is still meant for the one before. Undefined never is. */
export function useSettling(moment: string | undefined): Settling {
  const fresh = { moment, prolonged: 0, isSettling: moment !== undefined };
  const [wait, setWait] = useState(fresh);
  if (wait.moment !== moment) setWait(fresh);

  useTimeout(
    () => setWait({ ...wait, isSettling: false }),
    wait.isSettling ? settlingMs : null,
    wait,
  );

  return {
    isSettling: wait.isSettling,
    prolong() {
      if (wait.isSettling && wait.prolonged < mostProlonged)
        setWait({ ...wait, prolonged: wait.prolonged + 1 });
    },
  };
}

type TapGuard = DOMAttributes<HTMLElement> & { 'data-settling': boolean };

/** A form's button needs something typed first, and a dialog is no part of the screen behind it. */
const guarded = ":is(button[type='button'], a):not(dialog *)";

/**
 * Props for an element whose buttons take no tap, click or Enter that was meant for the screen
 * before. `moment` names the screen: it changes whenever a place on it comes to mean something else.
 */
export function useTapGuard(moment: string | undefined): TapGuard {
  const { isSettling, prolong } = useSettling(moment);
  return {
    'data-settling': isSettling,
    onPointerDownCapture: prolong,
    onClickCapture(event) {
      if (!isSettling || !(event.target as Element).closest(guarded)) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
}

const samePlacePx = 12;

/**
 * A capturing handler that swallows the second half of a double click. The server answers within
 * the gap, so that half would land on whatever the first one brought up. Phones also count quick
 * taps on neighbouring keys as a series, which is why the place matters.
 */
export function useSecondClickGuard(): MouseEventHandler {
  const last = useRef<Pick<MouseEvent, 'clientX' | 'clientY'>>(null);

  return (event) => {
    const { clientX, clientY } = last.current ?? event;
    last.current = { clientX: event.clientX, clientY: event.clientY };
    const distance = Math.hypot(event.clientX - clientX, event.clientY - clientY);
    if (event.detail > 1 && distance < samePlacePx) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
}
