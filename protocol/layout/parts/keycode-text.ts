import { invalidData } from '../../formats/layout-file/read';
import { convertKeycode, formatForVia, formatKeycode, KC_TRNS, parseKeycode } from '../../keycodes';
import { KeywrightError, type Problem, withCause } from '../../problem';
import type { Board } from '../board';
import type { FileCheck, Warn } from '../part-format';
import { layoutProblems as problems } from '../problems';

/** Made only when there is something to say. */
type Place = () => Problem;

export const isBlank = (keycode: number | undefined): boolean =>
  keycode !== undefined && keycode <= KC_TRNS;

export function saveKeycode(board: Board, value: number, place: Place, warn: Warn): string {
  const { text, named } = formatForVia(value, board.numbering);
  if (!named) {
    const keycode = formatKeycode(value, board.numbering);
    warn(withCause(place(), problems.problem('no-via-name', { keycode, text })));
  }
  return text;
}

/** The value in the numbering that the file was saved in, or else in the keyboard's. */
export function parseSaved({ board, file }: FileCheck, text: string, place: Place): number {
  try {
    return parseKeycode(text, file.keywright?.numbering ?? board.numbering);
  } catch (error) {
    throw error instanceof KeywrightError ? invalidData(withCause(place(), error.problem)) : error;
  }
}

/** The value for the keyboard, or undefined when its firmware has no counterpart. */
export function loadKeycode(fileCheck: FileCheck, text: string, place: Place): number | undefined {
  const { numbering } = fileCheck.board;
  const saved = fileCheck.file.keywright?.numbering;
  const value = parseSaved(fileCheck, text, place);
  if (saved === undefined) {
    if (/^\s*0x/i.test(text)) {
      const params = { text: text.trim(), meaning: formatKeycode(value, numbering) };
      fileCheck.note(withCause(place(), problems.problem('hex-meaning', params)));
    }
    return value;
  }
  const converted = convertKeycode(value, saved, numbering);
  if (converted === undefined) {
    const params = { text: formatKeycode(value, saved) };
    fileCheck.leaveOut(withCause(place(), problems.problem('no-counterpart', params)));
  }
  return converted;
}
