import type { ReadyKeyboard } from '../../../protocol/contract/state';

/** Only the firmware's own lack: not macros that are still being read, or are kept secret. */
export const lacksMacros = ({ capabilities, macros }: ReadyKeyboard): boolean =>
  !capabilities.macros || macros?.status === 'unsupported';

export function hasMacrosPane(keyboard: ReadyKeyboard): boolean {
  const { macros } = keyboard;
  const isSecret = macros?.status === 'failed' && macros.problem.code === 'not-allowed';
  return !lacksMacros(keyboard) && !isSecret;
}
