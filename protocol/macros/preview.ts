import { isModifier } from '../keycodes';
import {
  type HostLayout,
  isInvisible,
  Key,
  keysOf,
  keystrokeFrom,
  keysWithin,
  US_LAYOUT,
} from './keystrokes';
import { type Step, withoutChords } from './steps';

/** Text that appears, or keys that do something else. */
export type Effect = string | readonly number[];

export interface Preview {
  readonly effects: readonly Effect[];
  /** An estimate: the delays, and one USB poll for each press and release. */
  readonly durationMs: number;
}

const POLL_MS = 1;

/** What a text field would show of a macro `untilMs` after its start. */
export function previewMacro(
  steps: readonly Step[],
  { layout = US_LAYOUT, untilMs = Infinity }: { layout?: HostLayout; untilMs?: number } = {},
): Preview {
  const effects: Effect[] = [];
  const held = new Set<number>();
  /** Whether the held modifiers have not changed any key yet. */
  let isBare = false;
  /** What the dead key that was just pressed makes of the next character. */
  let accents: ReadonlyMap<string, string> | undefined;
  let durationMs = 0;

  function press(key: number): void {
    const modifiers = [...held];
    isBare = isModifier(key);
    if (isBare) return void held.add(key);
    const stroke = keystrokeFrom(modifiers, key);
    const character = stroke && layout.characterOf(stroke);
    const accented = accents?.get(character ?? '');
    accents = stroke && !accents ? layout.accentsOf?.(stroke) : undefined;
    const last = effects.at(-1);
    if (accented && typeof last === 'string') {
      effects.splice(-1, 1, last.slice(0, -1) + accented);
    } else if (
      key === Key.backspace &&
      modifiers.length === 0 &&
      typeof last === 'string' &&
      last
    ) {
      effects.splice(-1, 1, last.slice(0, -1));
    } else if (character === undefined || isInvisible(character)) {
      effects.push([...modifiers, key]);
    } else if (typeof last === 'string') {
      effects.splice(-1, 1, last + character);
    } else {
      effects.push(character);
    }
  }

  function release(key: number): void {
    if (isBare && held.has(key)) {
      effects.push([...held]);
      isBare = false;
    }
    held.delete(key);
  }

  for (const step of withoutChords(steps.flatMap(asKeys))) {
    if (step.kind === 'delay') durationMs += step.delayMs;
    if (!('key' in step)) continue;
    if (step.kind !== 'up' && (durationMs += POLL_MS) <= untilMs) press(step.key);
    if (step.kind !== 'down' && (durationMs += POLL_MS) <= untilMs) release(step.key);
  }
  return { effects: effects.filter((effect) => effect.length > 0), durationMs };
}

/** Firmware types text as the keys of a US layout, whatever the computer makes of them. */
function asKeys(step: Step): Step[] {
  if (step.kind === 'delay') return [step];
  if (step.kind === 'chord') return [{ kind: 'chord', keys: step.keys.flatMap(keysWithin) }];
  if (step.kind !== 'text') {
    const keys = keysWithin(step.key);
    if (step.kind === 'tap') return [{ kind: 'chord', keys }];
    return (step.kind === 'up' ? keys.reverse() : keys).map((key) => ({ kind: step.kind, key }));
  }
  return [...step.text].flatMap((character) => {
    const stroke = US_LAYOUT.keystrokeOf(character);
    if (!stroke) return [];
    return [{ kind: 'chord', keys: keysOf(stroke) }];
  });
}
