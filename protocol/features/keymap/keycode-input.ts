import * as z from 'zod/mini';
import type { Keyboard } from '../../hub/context';
import { formatKeycode, parseTyped } from '../../keycodes';
import { keymapProblems } from './problems';

/** A keycode as text, or as a number in the keyboard's own numbering. */
export const keycodeInput = z.union([
  z.string().check(z.maxLength(1000)),
  z.int().check(z.gte(0), z.lte(0xffff)),
]);

export interface NamedKeycode {
  readonly value: number;
  readonly name: string;
}

export function toKeycode({ state }: Keyboard, keycode: string | number): number {
  return typeof keycode === 'number' ? keycode : parseTyped(keycode, state.numbering);
}

export function named({ state }: Keyboard, value: number): NamedKeycode {
  return { value, name: formatKeycode(value, state.numbering) };
}

export function assertKept(keyboard: Keyboard, wanted: number, found: number): void {
  if (found === wanted) return;
  throw keymapProblems.error('keycode-not-kept', {
    wanted: named(keyboard, wanted).name,
    found: named(keyboard, found).name,
  });
}
