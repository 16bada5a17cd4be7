import type { Entry } from '../../formats/layout-file/loadable';
import {
  convertKeycode,
  formatForStorage,
  formatForVia,
  formatKeycode,
  isBlank,
  parseKeycode,
  parseStored,
} from '../../keycodes';
import { KeywrightError, type Problem, withCause } from '../../problem';
import type { Board } from '../board';
import type { FileCheck, Warn } from '../part-format';
import { layoutProblems as problems, leftOut } from '../problems';

/** Made only when there is something to say. */
type Place = () => Problem;

export function saveKeycode(board: Board, value: number, place: Place, warn: Warn): string {
  const { text, named } = formatForVia(value, board.numbering);
  if (!named) {
    const keycode = formatKeycode(value, board.numbering);
    warn(withCause(place(), problems.problem('no-via-name', { keycode, text })));
  }
  return formatForStorage(value, board.numbering);
}

/** The value in the numbering that the file was saved in, or else in the keyboard's. */
export function parseSaved(
  { board, file }: Pick<FileCheck, 'board' | 'file'>,
  text: string,
): number | Problem {
  try {
    if (file.keycodeOf) return file.keycodeOf(text);
    return file.keywright
      ? parseStored(text, file.keywright.numbering)
      : parseKeycode(text, board.numbering);
  } catch (error) {
    if (error instanceof KeywrightError) return error.problem;
    throw error;
  }
}

/** Whether nothing is lost when the keyboard has no place for these. */
export const areBlank = (fileCheck: FileCheck, texts: readonly Entry[]): boolean =>
  texts.every((text) => {
    const value = parseSaved(fileCheck, text ?? 'KC_NO');
    return typeof value === 'number' && isBlank(value);
  });

/** The value for the keyboard, or undefined when the place is to stay as it is. */
export function loadKeycode(fileCheck: FileCheck, text: Entry, place: Place): number | undefined {
  if (text === undefined) return undefined;
  const { numbering } = fileCheck.board;
  const saved = fileCheck.file.keywright?.numbering;
  const value = parseSaved(fileCheck, text);
  if (typeof value !== 'number') {
    fileCheck.leaveOut(leftOut(withCause(place(), value)));
    return undefined;
  }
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
