import { sameBytes } from '../bytes';
import { formatKeycode } from '../keycodes';
import { KeywrightError, type Problem } from '../problem';
import { fitsInMacro, type MacroFormat, splitDelay } from './format';
import { US_LAYOUT } from './keystrokes';
import { scriptProblems, unfitKeys, untypable } from './problems';
import { foldKeys, joinNeighbours, type Step, withoutChords } from './steps';

const PREFIX = 1;
const Action = { tap: 1, down: 2, up: 3, delay: 4 } as const;
const KEY_ACTIONS = ['tap', 'down', 'up'] as const;
/** Added to a key action when its keycode has two bytes. */
const WIDE = 4;
/** A zero byte would end the macro, so Vial counts a delay's two digits from 1, in this base. */
const DELAY_BASE = 255;

export interface TextOptions {
  /** Takes any text, as UTF-8. Vial's program stores it so, though firmware types only ASCII. */
  readonly anyText?: boolean;
}

const utf8 = (text: string): number[] => [...new TextEncoder().encode(text)];

/** One macro's bytes, without the zero that ends it. Throws for what the format cannot hold. */
export function encodeSteps(
  steps: readonly Step[],
  format: MacroFormat,
  { anyText = false }: TextOptions = {},
): Uint8Array {
  const canStore = (character: string): boolean =>
    anyText ? isText(character.charCodeAt(0), format) : !!US_LAYOUT.keystrokeOf(character);
  const bytes = withoutChords(steps).flatMap((step) => {
    if (step.kind === 'text') {
      const foreign = [...step.text].find((character) => !canStore(character));
      if (foreign !== undefined) throw new KeywrightError(untypable(foreign));
      return utf8(step.text);
    }
    if (step.kind !== 'delay') return encodeKey(Action[step.kind], step.key, format);
    if (!format.hasDelays) throw scriptProblems.error('macro-no-delays');
    return splitDelay(step.delayMs, format).flatMap((ms) => encodeDelay(ms, format));
  });
  return Uint8Array.from(bytes);
}

const isText = (byte: number, { hasDelays }: MacroFormat): boolean =>
  byte > (hasDelays ? PREFIX : Action.up);

function encodeDelay(ms: number, { variant }: MacroFormat): number[] {
  const digits = variant
    ? [(ms % DELAY_BASE) + 1, Math.floor(ms / DELAY_BASE) + 1]
    : utf8(`${ms}|`);
  return [PREFIX, Action.delay, ...digits];
}

function encodeKey(action: number, key: number, format: MacroFormat): number[] {
  if (!fitsInMacro(key, format)) {
    throw new KeywrightError(unfitKeys(formatKeycode(key, format.numbering), format));
  }
  const [low, high] = [key & 0xff, key >> 8];
  if (high === 0) return [...(format.hasDelays ? [PREFIX] : []), action, key];
  return [PREFIX, action + WIDE, ...(low === 0 ? [high, 0xff] : [low, high])];
}

export type Decoded =
  | { readonly steps: Step[]; readonly problem?: undefined }
  /** This is set when another program wrote bytes that a script cannot express. */
  | { readonly steps?: undefined; readonly problem: Problem };

/** The steps as a person would write them, with chords, and with neighbouring delays joined. */
export function decodeSteps(bytes: Uint8Array, format: MacroFormat): Decoded {
  const { steps, problem } = decodeActions(bytes, format);
  return steps ? { steps: foldKeys(joinNeighbours(steps)) } : { problem };
}

/** One step for each stored action and each run of text, so that they encode to the same bytes. */
export function decodeActions(
  bytes: Uint8Array,
  format: MacroFormat,
  { anyText = false }: TextOptions = {},
): Decoded {
  const steps: Step[] = [];
  let at = 0;
  const next = (): number => bytes[at++] ?? 0;
  const unknown = (): Decoded => ({
    problem: scriptProblems.problem('macro-bad-byte', { position: at }),
  });

  function readText(): string | undefined {
    const start = at;
    while (isText(bytes[at] ?? 0, format)) {
      const character = String.fromCharCode(next());
      if (!anyText && !US_LAYOUT.keystrokeOf(character)) return undefined;
    }
    const run = bytes.subarray(start, at);
    const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(run);
    return sameBytes(run, new TextEncoder().encode(text)) ? text : undefined;
  }

  function readDelay(): number | undefined {
    if (format.variant) {
      const [low, high] = [next(), next()];
      return low && high ? low - 1 + (high - 1) * DELAY_BASE : undefined;
    }
    const digits = /^(\d{1,4})\|/.exec(String.fromCharCode(...bytes.subarray(at, at + 5)))?.[1];
    if (digits === undefined) return undefined;
    at += digits.length + 1;
    return Number(digits);
  }

  function readWideKey(): number {
    const [low, high] = [next(), next()];
    if (!low || !high) return 0;
    return high === 0xff ? low << 8 : (high << 8) | low;
  }

  while (at < bytes.length) {
    if (isText(bytes[at] ?? 0, format)) {
      const text = readText();
      if (text === undefined) return unknown();
      steps.push({ kind: 'text', text });
      continue;
    }
    if (format.hasDelays && next() !== PREFIX) return unknown();
    const action = next();
    if (action === Action.delay) {
      const delayMs = readDelay();
      if (delayMs === undefined) return unknown();
      steps.push({ kind: 'delay', delayMs });
      continue;
    }
    const isWide = format.variant === 'vial-wide' && action > WIDE;
    const kind = KEY_ACTIONS.find((each) => Action[each] + (isWide ? WIDE : 0) === action);
    if (!kind) return { problem: scriptProblems.problem('macro-bad-action', { byte: action }) };
    const key = isWide ? readWideKey() : next();
    if (!fitsInMacro(key, format)) return unknown();
    steps.push({ kind, key });
  }
  return { steps };
}
