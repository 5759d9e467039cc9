import { cues, type Cue } from './cues';

const volume = 0.15;
let latest = 0;

export async function synthesise(audio: AudioContext, cue: Cue): Promise<void> {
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
