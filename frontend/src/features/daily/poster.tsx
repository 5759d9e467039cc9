import type { DailyKind } from '@reverse-hangman/shared/games/daily';
import type { ReactNode } from 'react';
import { useManifest } from '../../play/manifest';
import { Mascot } from '../../ui/page';

/** A picture of a challenge's game. */
export function Poster({ kind }: { kind: DailyKind }): ReactNode {
  const Own = useManifest(kind).daily?.Poster;
  return Own ? <Own /> : <Mascot mood="waiting" />;
}
