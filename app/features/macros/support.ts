import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { lacksMacros } from '../../keycodes/use-keycodes';

export function hasMacrosPane(keyboard: ReadyKeyboard): boolean {
  const { macros } = keyboard;
  const isSecret = macros?.status === 'failed' && macros.problem.code === 'not-allowed';
  return !lacksMacros(keyboard) && !isSecret;
}
