import type { DOMAttributes } from 'react';
import './tap-guard.css';
import { useSettling } from './use-settling';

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
