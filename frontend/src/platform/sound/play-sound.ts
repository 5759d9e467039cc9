import { sound } from '../preferences/preferences';
import type { Cue } from './cues';

let audio: AudioContext | undefined;

/** Before the first gesture a browser refuses sound, and complains. Not every browser tells. */
function mayBeHeard(): boolean {
  const { userActivation } = navigator as Partial<Navigator>;
  return userActivation?.hasBeenActive ?? true;
}

/** None unless the player has turned sound on, and none where the browser cannot make any. */
function openAudio(): AudioContext | undefined {
  if (!sound.get() || !mayBeHeard() || !('AudioContext' in window)) return undefined;
  return (audio ??= new AudioContext());
}

/** Safari starts sound only within a gesture, and a cue comes later, with the server's answer. */
export function startSoundOnGestures(): void {
  function start(): void {
    const context = openAudio();
    if (context?.state !== 'running') context?.resume().catch(() => undefined);
  }
  for (const gesture of ['click', 'touchend', 'keyup']) addEventListener(gesture, start, true);
}

export function playSound(cue: Cue): void {
  const context = openAudio();
  if (!context) return;
  import('./synthesiser').then(({ synthesise }) => synthesise(context, cue)).catch(() => undefined);
}
