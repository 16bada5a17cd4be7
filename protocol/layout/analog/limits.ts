import { isModifier } from '../../keycodes';
import { hasControls } from '../../typed-name';
import { profileProblems as problems } from './problems';
import { NAME_BYTES } from './profiles';

export interface TravelRange {
  readonly minMm: number;
  readonly maxMm: number;
  readonly stepMm: number;
}

/** The values that not every keyboard has. `dksLayer` is a dynamic keystroke for one layer alone. */
export type AnalogField = 'apEnabled' | 'dzt' | 'dzb' | 'crtEnabled' | 'dksLayer';

/** What a keyboard's analog keys can hold. All have an actuation point and rapid trigger. */
export interface AnalogLimits {
  readonly fields: readonly AnalogField[];
  readonly travel: TravelRange;
  /** How far above its actuation point a key releases. */
  readonly releaseGapMm: number;
  /** Whether its maker wants the self-check passed before values are changed. */
  readonly needsSelfCheck: boolean;
}

const STEPS_PER_MM = 10;

/** For every travel of an analog profile. */
export const PROFILE_TRAVEL: TravelRange = { minMm: 0.1, maxMm: 3.9, stepMm: 1 / STEPS_PER_MM };

/** Gives the travel without a calculation's noise, as in 0.1 + 0.2. Nothing else is rounded. */
export function checkedTravel(travel: number): number {
  const exact = Math.round(travel * STEPS_PER_MM) / STEPS_PER_MM;
  const { minMm, maxMm, stepMm } = PROFILE_TRAVEL;
  if (Math.abs(exact - travel) < 1e-9 && exact >= minMm && exact <= maxMm) return exact;
  throw problems.error('travel-unfit', { travel, minMm, maxMm, stepMm });
}

/** U+FFFD stands for bytes that are no text, as where a name was cut within a character. */
export const isNameText = (text: string): boolean => !hasControls(text) && !text.includes('\uFFFD');

export function assertName(name: string): void {
  if (!isNameText(name)) throw problems.error('analog-name-text');
  const size = new TextEncoder().encode(name).length;
  if (size > NAME_BYTES) throw problems.error('analog-name-long', { size, limit: NAME_BYTES });
}

/** Whether a dynamic keystroke of an analog profile types it. Others are stored, and ignored. */
export const isTypedByDks = (keycode: number): boolean =>
  (keycode >= 0x04 && keycode <= 0xa4) || isModifier(keycode);
