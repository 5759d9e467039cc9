import { sound } from '../preferences/preferences';
import type { Cue } from './cues';

/** Before the first gesture a browser refuses sound, and complains. Not every browser tells. */
function mayBeHeard(): boolean {
  const { userActivation } = navigator as Partial<Navigator>;
  return userActivation?.hasBeenActive ?? true;
}

/** Silent unless the player has turned sound on, and where the browser cannot make any. */
export function playSound(cue: Cue): void {
  if (!sound.get() || !mayBeHeard()) return;
  import('./synthesiser').then(({ synthesise }) => synthesise(cue)).catch(() => undefined);
}
