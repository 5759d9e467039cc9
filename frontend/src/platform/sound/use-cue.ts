import { useEffect, useRef } from 'react';
import type { Cue } from './cues';
import { playSound } from './play-sound';

/** Plays the cue each time that the moment changes, so a page that has just opened is silent. */
export function useCue(moment: string | number, cue: Cue | undefined): void {
  const heard = useRef(moment);
  useEffect(() => {
    if (heard.current !== moment && cue) playSound(cue);
    heard.current = moment;
  }, [moment, cue]);
}
