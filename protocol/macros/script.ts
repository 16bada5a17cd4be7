import { formatForVia, type Numbering } from '../keycodes';
import { KeywrightError } from '../problem';
import { decodeSteps, encodeSteps } from './bytes';
import type { MacroFormat } from './format';
import { readScript } from './parse';
import { printScript } from './print';
import { type Step, withoutChords } from './steps';

/** Throws the script's first fault. */
export function scriptToSteps(script: string, format: MacroFormat): Step[] {
  return Array.from(readScript(script, format), (read) => {
    if ('problem' in read) throw new KeywrightError(read.problem);
    return read;
  });
}

/** One macro's bytes, without the zero that ends it. Throws the script's first fault. */
export const scriptToBytes = (script: string, format: MacroFormat): Uint8Array =>
  encodeSteps(scriptToSteps(script, format), format);

/** Returns undefined for bytes that a script cannot express; `decodeSteps` tells why. */
export function bytesToScript(bytes: Uint8Array, format: MacroFormat): string | undefined {
  const { steps } = decodeSteps(bytes, format);
  return steps && printScript(steps, format);
}

export function keysUnknownToVia(steps: readonly Step[], numbering: Numbering): number[] {
  const keys = new Set(withoutChords(steps).flatMap((step) => ('key' in step ? step.key : [])));
  return [...keys].filter((key) => !formatForVia(key, numbering).named);
}
