import { useEffect, useState } from 'react';
import { storedValue } from '../../../platform/storage/stored-value';
import { useStored } from '../../../platform/storage/use-stored';
import type { Match } from './match';

interface Witness {
  /** How many finished rounds the player has gone on from. */
  roundsSeen: number;
  /** By round: the first commitment that this tab was shown. */
  commitments: Partial<Record<number, string>>;
  goOn: () => void;
}

/** What this tab has seen of a match. It survives a reload. */
export function useWitness({ id, view, status }: Match): Witness {
  const [seen] = useState(() => storedValue<number>('sessionStorage', `${id}:rounds-seen`));
  const [sealed] = useState(() =>
    storedValue<Witness['commitments']>('sessionStorage', `${id}:commitments`),
  );
  const [finishedOnArrival] = useState(view.rounds.length);
  const [arrivedLate] = useState(status === 'over' || view.guessed.length > 0);
  const stored = useStored(seen);

  useEffect(() => {
    if (view.commitment) sealed.set({ [view.round]: view.commitment, ...sealed.get() });
  }, [sealed, view.round, view.commitment]);

  return {
    roundsSeen: Math.max(stored ?? 0, arrivedLate ? finishedOnArrival : 0),
    commitments: useStored(sealed) ?? {},
    goOn: () => seen.set(view.rounds.length),
  };
}
