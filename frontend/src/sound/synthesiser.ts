import { cues, type Cue } from './cues';

const volume = 0.15;
let audio: AudioContext | undefined;

export function synthesise(cue: Cue): void {
  audio ??= new AudioContext();
  void audio.resume();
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
