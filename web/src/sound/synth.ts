/** Every sound is a few enveloped oscillators. */

export type SoundName = 'open' | 'chord' | 'flag' | 'unflag' | 'won' | 'lost' | 'tick' | 'cue';

interface Tone {
  wave: OscillatorType;
  /** The pitch glides from the first to the second. */
  hertz: [number, number];
  seconds: number;
  volume: number;
  delay?: number;
}

const note = (hertz: number, delay: number, seconds = 0.22): Tone => ({
  wave: 'triangle',
  hertz: [hertz, hertz],
  seconds,
  volume: 0.14,
  delay,
});

const SOUNDS: Record<SoundName, Tone[]> = {
  open: [{ wave: 'sine', hertz: [620, 430], seconds: 0.045, volume: 0.12 }],
  chord: [
    { wave: 'sine', hertz: [520, 440], seconds: 0.05, volume: 0.1 },
    { wave: 'sine', hertz: [780, 660], seconds: 0.06, volume: 0.1, delay: 0.03 },
  ],
  flag: [{ wave: 'triangle', hertz: [700, 1100], seconds: 0.06, volume: 0.12 }],
  unflag: [{ wave: 'triangle', hertz: [900, 560], seconds: 0.06, volume: 0.1 }],
  won: [note(523, 0), note(659, 0.08), note(784, 0.16), note(1047, 0.24, 0.45)],
  lost: [
    { wave: 'sawtooth', hertz: [170, 40], seconds: 0.35, volume: 0.12 },
    { wave: 'sine', hertz: [110, 32], seconds: 0.5, volume: 0.3 },
  ],
  tick: [note(440, 0, 0.1)],
  cue: [note(659, 0, 0.1), note(880, 0.09)],
};

/** An envelope that starts at once would click. */
const ATTACK_SECONDS = 0.004;
const SILENT = 0.0001;

function playTone(audio: AudioContext, { wave, hertz, seconds, volume, delay = 0 }: Tone): void {
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { type: wave });
  oscillator.frequency
    .setValueAtTime(hertz[0], start)
    .exponentialRampToValueAtTime(hertz[1], start + seconds);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENT, start + seconds);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

/** A running context keeps the sound card, and a phone's battery, awake. */
const REST_AFTER_MS = 20_000;

let audio: AudioContext | null = null;
let restTimer = 0;

export function playSound(name: SoundName): void {
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {});
  for (const tone of SOUNDS[name]) playTone(audio, tone);
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => void audio?.suspend(), REST_AFTER_MS);
}
