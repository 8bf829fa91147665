// The table's sounds, made from filtered noise and sine waves.

import type { Cue } from "./cues";

/** Starts and lengths are in seconds, pitches in hertz, and a loudness of 1 is full scale. */
type Note = [voice: Voice, start: number, length: number, pitch: number, loudness: number];
type Voice = (audio: AudioContext, pitch: number, start: number, end: number) => AudioNode;

const ATTACK = 0.006;
/** A sound that the browser has held back for longer would belong to nothing. */
const LATEST_MS = 400;

let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;

/** Card on cloth. */
const brush: Voice = (audio, frequency, start, end) => {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    const samples = noise.getChannelData(0);
    samples.set(samples.map(() => 2 * Math.random() - 1));
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  // No two are quite alike.
  source.start(start, Math.random() / 4, end - start);
  return source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.9 }));
};

const bell: Voice = (audio, frequency, start, end) => {
  const source = new OscillatorNode(audio, { frequency });
  source.start(start);
  source.stop(end);
  return source;
};

const SOUNDS: Record<Cue, Note[]> = {
  place: [
    [brush, 0, 0.07, 1100, 0.2],
    [bell, 0, 0.07, 196, 0.05],
  ],
  home: [
    [brush, 0, 0.06, 1400, 0.18],
    [bell, 0.01, 0.4, 784, 0.06],
    [bell, 0.01, 0.2, 1568, 0.015],
  ],
  draw: [
    [brush, 0, 0.1, 2600, 0.13],
    [brush, 0.05, 0.06, 1300, 0.18],
  ],
  deal: [0, 1, 2, 3, 4, 5].map((n) => [brush, n * 0.075, 0.12, 2400 - 220 * n, 0.14]),
  undo: [
    [bell, 0, 0.11, 523, 0.04],
    [bell, 0.06, 0.15, 392, 0.04],
  ],
  refusal: [
    [bell, 0, 0.11, 262, 0.09],
    [bell, 0.1, 0.14, 247, 0.08],
  ],
  win: [523, 659, 784, 1047, 1319].map((pitch, n) => [bell, n * 0.11, 0.8 + n / 5, pitch, 0.06]),
};

function strike(audio: AudioContext, [voice, delay, length, pitch, loudness]: Note): void {
  // A start in the past would skip the attack, and click.
  const start = audio.currentTime + 0.01 + delay;
  const end = start + length;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(loudness, start + ATTACK)
    .exponentialRampToValueAtTime(loudness / 200, end);
  voice(audio, pitch, start, end).connect(envelope).connect(audio.destination);
}

/** Call it only after a gesture. Where there is no audio, it does nothing. */
export async function sound(cue: Cue): Promise<void> {
  try {
    context ??= new AudioContext();
    const audio = context;
    const asked = performance.now();
    await audio.resume();
    if (performance.now() - asked > LATEST_MS) return;
    for (const note of SOUNDS[cue]) strike(audio, note);
  } catch {}
}

/** Safari lets sound start, or go on after a phone call, only within a gesture. */
export function wakeSound(): void {
  if (context && context.state !== "running") context.resume().catch(() => {});
}

/** Gives the audio device back. */
export function closeSound(): void {
  context?.close().catch(() => {});
  context = undefined;
}
