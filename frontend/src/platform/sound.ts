import { useEffect, useRef } from 'react';
import { sound } from './preferences';

/** A pitch in hertz, and how long it lasts in seconds. */
type Note = readonly [pitch: number, seconds: number];

/** What can be heard, by what it means to the player. */
const cues = {
  move: [[520, 0.05]],
  good: [
    [660, 0.07],
    [880, 0.1],
  ],
  bad: [
    [220, 0.1],
    [165, 0.18],
  ],
  turn: [
    [784, 0.08],
    [784, 0.12],
  ],
  hurry: [[988, 0.05]],
  win: [
    [523, 0.1],
    [659, 0.1],
    [784, 0.1],
    [1047, 0.3],
  ],
  lose: [
    [392, 0.16],
    [330, 0.16],
    [262, 0.35],
  ],
} as const satisfies Record<string, readonly Note[]>;

export type Cue = keyof typeof cues;

const volume = 0.15;
let latest = 0;

async function synthesise(audio: AudioContext, cue: Cue): Promise<void> {
  if (audio.state !== 'running') {
    // The cues that a browser has held back would otherwise all sound at once.
    const turn = ++latest;
    await audio.resume();
    if (turn !== latest) return;
  }
  let start = audio.currentTime;
  for (const [frequency, seconds] of cues[cue]) {
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const fader = new GainNode(audio);
    fader.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(fader).connect(audio.destination);
    tone.start(start);
    tone.stop((start += seconds));
  }
}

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
  synthesise(context, cue).catch(() => undefined);
}

/** Plays the cue each time that the moment changes, so a page that has just opened is silent. */
export function useCue(moment: string | number, cue: Cue | undefined): void {
  const heard = useRef(moment);
  useEffect(() => {
    if (heard.current !== moment && cue) playSound(cue);
    heard.current = moment;
  }, [moment, cue]);
}
