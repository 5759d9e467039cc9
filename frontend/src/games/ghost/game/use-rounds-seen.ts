import { useState } from 'react';
import { storedValue } from '../../../platform/storage/stored-value';
import { useStored } from '../../../platform/storage/use-stored';
import { lettersAdded, type GhostGame } from './moments';

/** How many finished rounds this tab has gone on from, and the way to go on. It survives a reload. */
export function useRoundsSeen(game: GhostGame): [number, () => void] {
  const { id, view } = game;
  const [seen] = useState(() => storedValue<number>('sessionStorage', `${id}:rounds-seen`));
  // Two letters into a round, its players have long gone on from the last.
  const [missed] = useState(lettersAdded(game) > 1 ? view.rounds.length : 0);
  return [Math.max(useStored(seen) ?? 0, missed), () => seen.set(view.rounds.length)];
}
