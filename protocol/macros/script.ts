import { formatForVia, formatKeycode, type Numbering } from '../keycodes';
import { KeywrightError, type Problem } from '../problem';
import { decodeSteps, encodeSteps } from './bytes';
import { readScript } from './parse';
import { printScript } from './print';
import { scriptProblems } from './problems';
import { heldKeys, type MacroFormat, type Step, withoutChords } from './steps';

/** One macro's bytes, without the zero that ends it. Throws the script's first fault. */
export function scriptToBytes(script: string, format: MacroFormat): Uint8Array {
  const steps = Array.from(readScript(script, format), (read) => {
    if ('problem' in read) throw new KeywrightError(read.problem);
    return read;
  });
  return encodeSteps(steps, format);
}

/** Returns undefined for bytes that a script cannot express; `decodeSteps` tells why. */
export function bytesToScript(bytes: Uint8Array, format: MacroFormat): string | undefined {
  const { steps } = decodeSteps(bytes, format);
  return steps && printScript(steps, format.numbering);
}

export function keysUnknownToVia(steps: readonly Step[], numbering: Numbering): number[] {
  const keys = new Set(withoutChords(steps).flatMap((step) => ('key' in step ? step.key : [])));
  return [...keys].filter((key) => !formatForVia(key, numbering).named);
}

/** Warns of steps that are allowed, but are probably mistakes. */
export function warningsOf(steps: readonly Step[], numbering: Numbering): Problem[] {
  const list = heldKeys(steps)
    .map((key) => formatKeycode(key, numbering))
    .join(', ');
  return list ? [scriptProblems.problem('macro-key-held', { list })] : [];
}
