import type { MacroStyle } from './macro-player';

/** Text, waits in milliseconds, and HID usages that are pressed together. */
export type FactoryMacro = readonly (string | number | readonly number[])[];

const codes = (text: string): number[] => [...new TextEncoder().encode(text)];

/** The start of the buffer. Firmware without prefixed actions has no waits, and leaves them out. */
export function factoryBuffer(macros: readonly FactoryMacro[], style: MacroStyle): number[] {
  const prefixed = style !== 'plain';
  const wait = (ms: number): number[] =>
    style === 'prefixed' ? codes(`${ms}|`) : [(ms % 255) + 1, Math.floor(ms / 255) + 1];
  const action = (id: number, usage: number): number[] => (prefixed ? [1, id, usage] : [id, usage]);
  const together = ([first, ...rest]: readonly number[]): number[] => {
    if (first === undefined) return [];
    if (rest.length === 0) return action(1, first);
    return [...action(2, first), ...together(rest), ...action(3, first)];
  };
  return macros.flatMap((macro) => [
    ...macro.flatMap((part) => {
      if (typeof part === 'number') return prefixed ? [1, 4, ...wait(part)] : [];
      return typeof part === 'string' ? codes(part) : together(part);
    }),
    0,
  ]);
}
