import { formatKeycode, isMacroKeycode } from '../keycodes';
import { KeywrightError, type Problem } from '../problem';
import { US_LAYOUT } from './keystrokes';
import { scriptProblems, untypable } from './problems';
import {
  foldKeys,
  joinNeighbours,
  type MacroFormat,
  splitDelay,
  type Step,
  withoutChords,
} from './steps';

const PREFIX = 1;
const Action = { tap: 1, down: 2, up: 3, delay: 4 } as const;
const KEY_ACTIONS = ['tap', 'down', 'up'] as const;

const ascii = (text: string): number[] => Array.from(text, (each) => each.charCodeAt(0));

/** One macro's bytes, without the zero that ends it. Throws for what the format cannot hold. */
export function encodeSteps(steps: readonly Step[], format: MacroFormat): Uint8Array {
  const { numbering, hasDelays } = format;
  const bytes = withoutChords(steps).flatMap((step) => {
    if (step.kind === 'text') {
      const foreign = [...step.text].find((character) => !US_LAYOUT.keystrokeOf(character));
      if (foreign !== undefined) throw new KeywrightError(untypable(foreign));
      return ascii(step.text);
    }
    if (step.kind === 'delay') {
      if (!hasDelays) throw scriptProblems.error('macro-no-delays');
      return splitDelay(step.delayMs).flatMap((ms) => [PREFIX, Action.delay, ...ascii(`${ms}|`)]);
    }
    if (!isMacroKeycode(step.key, numbering)) {
      const list = formatKeycode(step.key, numbering);
      throw scriptProblems.error('macro-keycode-unfit', { list });
    }
    return [...(hasDelays ? [PREFIX] : []), Action[step.kind], step.key];
  });
  return Uint8Array.from(bytes);
}

export type Decoded =
  | { readonly steps: Step[]; readonly problem?: undefined }
  /** This is set when another program wrote bytes that a script cannot express. */
  | { readonly steps?: undefined; readonly problem: Problem };

export function decodeSteps(bytes: Uint8Array, { numbering, hasDelays }: MacroFormat): Decoded {
  const steps: Step[] = [];
  let at = 0;
  const next = (): number => bytes[at++] ?? 0;
  const unknown = (): Decoded => ({
    problem: scriptProblems.problem('macro-bad-byte', { position: at }),
  });
  while (at < bytes.length) {
    const byte = next();
    if (hasDelays ? byte !== PREFIX : byte > Action.up) {
      const text = String.fromCharCode(byte);
      if (!US_LAYOUT.keystrokeOf(text)) return unknown();
      steps.push({ kind: 'text', text });
      continue;
    }
    const action = hasDelays ? next() : byte;
    if (action === Action.delay) {
      const digits = /^(\d{1,4})\|/.exec(String.fromCharCode(...bytes.subarray(at, at + 5)))?.[1];
      if (digits === undefined) return unknown();
      steps.push({ kind: 'delay', delayMs: Number(digits) });
      at += digits.length + 1;
      continue;
    }
    const kind = KEY_ACTIONS.find((each) => Action[each] === action);
    if (!kind) return { problem: scriptProblems.problem('macro-bad-action', { byte: action }) };
    const key = next();
    if (!isMacroKeycode(key, numbering)) return unknown();
    steps.push({ kind, key });
  }
  return { steps: foldKeys(joinNeighbours(steps)) };
}
