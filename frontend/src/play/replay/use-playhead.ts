import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router';
import { useDebounced } from '../../ui/use-debounced';
import { positionIn } from './frames';

export interface Playhead {
  /** How many moves have been made. */
  position: number;
  last: number;
  playing: boolean;
  /** Pauses there. */
  seek: (position: number) => void;
  /** At the end, it plays from the start. */
  toggle: () => void;
}

/** Browsers refuse to rewrite the address as often as a scrubber moves. */
const addressDelayMs = 350;

/**
 * `pauseAt` says for how many milliseconds a frame stays while the replay plays, and `stride` how
 * many moves it then goes on by.
 */
export function usePlayhead(
  last: number,
  pauseAt: (position: number) => number,
  stride = 1,
): Playhead {
  const [query, setQuery] = useSearchParams();
  const inAddress = positionIn(query.get('move'), last);
  const [position, setPosition] = useState(inAddress);
  const [running, setRunning] = useState(false);
  const playing = running && position < last;
  const pauseMs = pauseAt(position);
  const settled = useDebounced(position, addressDelayMs);

  useEffect(() => {
    if (settled !== inAddress) setQuery({ move: String(settled) }, { replace: true });
  }, [settled, inAddress, setQuery]);

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setPosition(Math.min(position + stride, last)), pauseMs);
    return () => clearTimeout(timer);
  }, [playing, position, pauseMs, stride, last]);

  return {
    position,
    last,
    playing,
    seek(to) {
      setRunning(false);
      setPosition(Math.max(0, Math.min(to, last)));
    },
    toggle() {
      if (!playing) setPosition(position === last ? 0 : position + 1);
      setRunning(!playing);
    },
  };
}
