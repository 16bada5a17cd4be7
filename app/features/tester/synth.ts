import type { SoundSettings } from '../../settings/tester';
import { hertzOf } from './notes';

const GAIN = 0.25;
const SUSTAIN = 0.6;
const ATTACK_SECONDS = 0.05;
const DECAY_SECONDS = 0.05;
const RELEASE_SECONDS = 0.05;
const VOLUME_RAMP_SECONDS = 0.2;
/** A stuck key must not drone through a shop. */
const LONGEST_NOTE_SECONDS = 3;

/** The page keeps a single audio context, since browsers allow only a few. */
let output: { context: AudioContext; master: GainNode; volume: number } | undefined;

function outputAt(volume: number): NonNullable<typeof output> {
  if (!output) {
    const context = new AudioContext();
    const master = new GainNode(context, { gain: volume / 100 });
    // Without the compressor, several notes at once would clip.
    master.connect(new DynamicsCompressorNode(context)).connect(context.destination);
    output = { context, master, volume };
  }
  const { context, master } = output;
  if (output.volume !== volume) {
    output.volume = volume;
    master.gain.setValueAtTime(master.gain.value, context.currentTime);
    master.gain.linearRampToValueAtTime(volume / 100, context.currentTime + VOLUME_RAMP_SECONDS);
  }
  return output;
}

export function rampVolume(volume: number): void {
  if (output) outputAt(volume);
}

/** Starts a note, and returns the way to end it. */
export function playNote(
  note: number,
  { volume, waveform }: SoundSettings,
): (() => void) | undefined {
  // Until the first touch or key, a browser would save the notes up and play them all at once.
  if (!output && navigator.userActivation?.hasBeenActive === false) return undefined;
  const { context, master } = outputAt(volume);
  if (context.state === 'suspended') void context.resume();
  const start = context.currentTime;
  const settled = start + ATTACK_SECONDS + DECAY_SECONDS;
  const oscillator = new OscillatorNode(context, { type: waveform, frequency: hertzOf(note) });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(GAIN, start + ATTACK_SECONDS)
    .linearRampToValueAtTime(GAIN * SUSTAIN, settled);
  oscillator.connect(envelope).connect(master);
  oscillator.onended = () => envelope.disconnect();
  oscillator.start();
  const endAt = (time: number): void => {
    envelope.gain
      .cancelScheduledValues(time)
      .setValueAtTime(GAIN * SUSTAIN, time)
      .linearRampToValueAtTime(0, time + RELEASE_SECONDS);
    oscillator.stop(time + RELEASE_SECONDS);
  };
  endAt(start + LONGEST_NOTE_SECONDS);
  return () => endAt(Math.max(context.currentTime, settled + 0.001));
}
