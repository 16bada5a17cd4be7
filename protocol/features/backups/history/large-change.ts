import type { Keyboard } from '../../../hub/keyboard';
import type { Change } from '../part';

const MANY_KEYS = 8;

/** Lighting is not counted: the keyboard's own keys change it all the time. */
export const touchesLayout = (changes: readonly Change[]): boolean =>
  changes.some(({ part }) => part !== 'settings');

/** Many keys and turns differ, or macros are gone and none has come. */
export function isLargeChange({ definition }: Keyboard, changes: readonly Change[]): boolean {
  const { rows, cols } = definition.matrix;
  const keys = changes.filter(({ part }) => part === 'keys' || part === 'encoders');
  const macros = changes.filter(({ part }) => part === 'macros');
  const isWiped = macros.length > 0 && macros.every(({ to }) => to === '');
  return isWiped || keys.length >= Math.min(MANY_KEYS, Math.max(2, (rows * cols) / 2));
}
