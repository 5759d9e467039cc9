import { useEffect, useState } from 'react';
import { storedValue } from '../../../platform/storage/stored-value';
import { useStored } from '../../../platform/storage/use-stored';
import { isSlowPlayer } from '../../../play/seats';
import type { Match } from './match';

interface Seen {
  /** How many finished rounds the player has gone on from. */
  roundsSeen: number;
  /** By round: the first commitment that this tab was shown. */
  commitments: Partial<Record<number, string>>;
  goOn: () => void;
}

/** A slow match outlasts any tab. The latest come first. */
const slowMatches = storedValue<[id: string, rounds: number][]>('localStorage', 'rounds-seen');
const slowMatchesKept = 200;

function noteSlowMatch(id: string, rounds: number): void {
  const others = slowMatches.get()?.filter(([other]) => other !== id) ?? [];
  slowMatches.set([[id, rounds], ...others.slice(0, slowMatchesKept - 1)]);
}

/** Whether the last round's end is old news. In a slow match it is, to who has moved since. */
function isPastLastRound(game: Match): boolean {
  const { status, view, yourSeats } = game;
  if (!isSlowPlayer(game)) return status === 'over' || view.guessed.length > 0;
  return yourSeats.includes(view.guesser) ? view.guessed.length > 0 : view.commitment !== null;
}

/** What the reader has seen of a match. It survives a reload. */
export function useSeen(game: Match): Seen {
  const { id, view } = game;
  const [seen] = useState(() => storedValue<number>('sessionStorage', `${id}:rounds-seen`));
  const [sealed] = useState(() =>
    storedValue<Seen['commitments']>('sessionStorage', `${id}:commitments`),
  );
  const [pastOnArrival] = useState(isPastLastRound(game) ? view.rounds.length : 0);
  const inTab = useStored(seen) ?? 0;
  const inBrowser = useStored(slowMatches)?.find(([other]) => other === id)?.[1] ?? 0;

  useEffect(() => {
    if (view.commitment) sealed.set({ [view.round]: view.commitment, ...sealed.get() });
  }, [sealed, view.round, view.commitment]);

  return {
    roundsSeen: Math.max(inTab, inBrowser, pastOnArrival),
    commitments: useStored(sealed) ?? {},
    goOn: () =>
      isSlowPlayer(game) ? noteSlowMatch(id, view.rounds.length) : seen.set(view.rounds.length),
  };
}
