import { hasCode, type KeywrightError } from '../../problem';

/** Whether a flash was refused with a question, to which `acceptFamily` is the yes. */
export function needsAccept(error: unknown): error is KeywrightError {
  return hasCode(error, 'unknown-family', 'unknown-boot-device');
}
