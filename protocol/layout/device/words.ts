// Device settings and key colours in words. Each is a problem, so that the page can translate it.
import { toHex } from '../../bytes';
import { type Hsv, hsvToRgb } from '../../color';
import { isBlank } from '../../keycodes';
import type { Problem, ProblemParams } from '../../problem';
import { rowColOf } from '../../row-col';
import { keyLabel, type Wording } from '../words/wording';
import { deviceWords as words } from './problems';
import type { DeviceNumber, SnapPair } from './settings';

type Word = keyof typeof words.templates;

/** Firmware may hold a number that has no name here. */
function numbered(kind: 'method' | 'rule', value: number, params?: ProblemParams): Problem {
  const code = `${kind}-${value}`;
  return code in words.templates
    ? words.problem(code as Word, params)
    : words.problem('other-value', { value });
}

export function numberWords(name: DeviceNumber, value: number): Problem {
  if (name === 'debounceMethod') return numbered('method', value);
  if (name === 'debounceMs') return words.problem('milliseconds', { value });
  if (name === 'reportRateHz') return words.problem('hertz', { value });
  return value % 60 === 0
    ? words.problem('minutes', { value: value / 60 })
    : words.problem('seconds', { value });
}

export const slotWords = (slot: number): Problem =>
  words.problem('snap-pair', { number: slot + 1 });

export function pairWords(pair: SnapPair | null | undefined, wording: Wording): Problem {
  if (!pair) return words.problem('no-pair');
  const [first, second] = [keyLabel(pair.keys[0], wording), keyLabel(pair.keys[1], wording)];
  return numbered('rule', pair.rule, { first, second });
}

export const animationWords = (value: number): Problem =>
  value === 0 ? words.problem('steady') : words.problem('animation-number', { value });

/** Each name, after the hue at which it ends. */
const HUES: readonly (readonly [number, Word])[] = [
  [10, 'red'],
  [32, 'orange'],
  [53, 'yellow'],
  [113, 'green'],
  [140, 'cyan'],
  [184, 'blue'],
  [209, 'purple'],
  [244, 'pink'],
];
const PALEST = 40;

export function colorWords(color: Hsv): Problem {
  const [hue, saturation, value] = color;
  if (value === 0) return words.problem('unlit');
  const name = saturation < PALEST ? 'white' : (HUES.find(([end]) => hue < end)?.[1] ?? 'red');
  return words.problem(name, { hex: `#${toHex(hsvToRgb(color), '')}` });
}

/** Owners know a key by what it types on the first layer, where only one key does. */
export function lightWords(
  at: number,
  cols: number,
  base: readonly number[],
  wording: Wording,
): Problem {
  const keycode = base[at];
  return keycode === undefined ||
    isBlank(keycode) ||
    base.indexOf(keycode) !== base.lastIndexOf(keycode)
    ? words.problem('color-at', rowColOf(at, cols))
    : words.problem('color-of', { key: keyLabel(keycode, wording) });
}
