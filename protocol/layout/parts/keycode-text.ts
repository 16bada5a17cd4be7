import { invalidData } from '../../formats/layout-file/read';
import type { Keyboard } from '../../hub/context';
import {
  convertKeycode,
  formatForVia,
  formatKeycode,
  KC_TRNS,
  parseKeycode,
} from '../../keycodes';
import { KeywrightError, type Problem, withCause } from '../../problem';
import type { Fitting, Warn } from '../part';
import { backupProblems as problems } from '../../features/backups/problems';

/** Made only when there is something to say. */
type Place = () => Problem;

export const isBlank = (keycode: number | undefined): boolean =>
  keycode !== undefined && keycode <= KC_TRNS;

export function saveKeycode({ state }: Keyboard, value: number, place: Place, warn: Warn): string {
  const { text, named } = formatForVia(value, state.numbering);
  if (!named) {
    const keycode = formatKeycode(value, state.numbering);
    warn(withCause(place(), problems.problem('no-via-name', { keycode, text })));
  }
  return text;
}

/** The value in the numbering that the file was saved in, or else in the keyboard's. */
export function parseSaved({ keyboard, file }: Fitting, text: string, place: Place): number {
  try {
    return parseKeycode(text, file.keywright?.numbering ?? keyboard.state.numbering);
  } catch (error) {
    throw error instanceof KeywrightError ? invalidData(withCause(place(), error.problem)) : error;
  }
}

/** The value for the keyboard, or undefined when its firmware has no counterpart. */
export function loadKeycode(fitting: Fitting, text: string, place: Place): number | undefined {
  const { numbering } = fitting.keyboard.state;
  const saved = fitting.file.keywright?.numbering;
  const value = parseSaved(fitting, text, place);
  if (saved === undefined) {
    if (/^\s*0x/i.test(text)) {
      const params = { text: text.trim(), meaning: formatKeycode(value, numbering) };
      fitting.note(withCause(place(), problems.problem('hex-meaning', params)));
    }
    return value;
  }
  const converted = convertKeycode(value, saved, numbering);
  if (converted === undefined) {
    const params = { text: formatKeycode(value, saved) };
    fitting.leaveOut(withCause(place(), problems.problem('no-counterpart', params)));
  }
  return converted;
}
