import { sound } from '../preferences/preferences';
import type { Cue } from './cues';

/** Silent unless the player has turned sound on. A browser allows none before the first gesture. */
export function playSound(cue: Cue): void {
  if (!sound.get() || !navigator.userActivation.hasBeenActive) return;
  import('./synthesiser').then(({ synthesise }) => synthesise(cue)).catch(() => undefined);
}
