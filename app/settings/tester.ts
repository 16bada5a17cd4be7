import * as z from 'zod/mini';
import {
  DEFAULT_THRESHOLDS,
  intWithin,
  thresholdsSchema,
} from '../../protocol/diagnosis/thresholds';

export const STANDARDS = ['ANSI', 'ISO', 'JIS'] as const;
export type Standard = (typeof STANDARDS)[number];

export const WAVEFORMS = ['sine', 'triangle', 'sawtooth', 'square'] as const;
export const SOUND_MODES = ['Random', 'WickiHayden', 'Chromatic'] as const;
export const VOLUME = { min: 0, max: 100 };
export const TRANSPOSE = { min: -24, max: 24 };

const soundSchema = z.object({
  isEnabled: z.catch(z.boolean(), true),
  volume: z.catch(intWithin(VOLUME), VOLUME.max),
  waveform: z.catch(z.enum(WAVEFORMS), 'sine'),
  mode: z.catch(z.enum(SOUND_MODES), 'WickiHayden'),
  transpose: z.catch(intWithin(TRANSPOSE), 0),
});

export type SoundSettings = z.output<typeof soundSchema>;

export const DEFAULT_SOUND: SoundSettings = soundSchema.parse({});

/** The key tester's part of the stored settings. */
export const TESTER_SETTINGS = {
  testKeyboardSoundsSettings: z.catch(soundSchema, DEFAULT_SOUND),
  testThresholds: z.catch(thresholdsSchema, DEFAULT_THRESHOLDS),
  testStandard: z.catch(z.enum(STANDARDS), 'ANSI'),
};
