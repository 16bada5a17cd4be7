import { hasControls, isBlankName, tidyName } from '../../typed-name';
import { keyboardNameProblems as problems } from './problems';

const MAX_KEYBOARD_NAME = 40;

/** A name as it is stored, or undefined for none. It throws for one that will not do. */
export function readKeyboardName(typed: string): string | undefined {
  const name = tidyName(typed);
  if (isBlankName(name)) return undefined;
  if (hasControls(name)) throw problems.error('keyboard-name-control');
  if ([...name].length > MAX_KEYBOARD_NAME) {
    throw problems.error('keyboard-name-long', { limit: MAX_KEYBOARD_NAME });
  }
  // `--device` takes both ids and names.
  if (/^[\da-f]{4}:[\da-f]{4}/i.test(name)) throw problems.error('keyboard-name-id', { name });
  return name;
}
