import { hasCode, type KeywrightError } from '../../problem';

/** Whether a flash was refused until the user confirms it, which `acceptFamily` does. */
export function needsConfirmation(error: unknown): error is KeywrightError {
  return hasCode(error, 'unknown-family', 'unknown-boot-device');
}
