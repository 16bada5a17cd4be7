import { KeywrightError } from '../problem';
import { ALL_FORMS, encodeParts, printParts } from './forms';
import { namesOf } from './names';
import { type Numbering, viaProtocolOf } from './numbering';
import type { KeycodeParts } from './parts';
import { refusalOf } from './problems';
import { rangesOf } from './ranges';

export function decodeKeycode(value: number, numbering: Numbering): KeycodeParts {
  for (const form of ALL_FORMS) {
    const parts = form.decode(value, numbering);
    if (parts) return parts;
  }
  return { kind: 'unknown', value };
}

/** Throws a KeywrightError when the parts do not fit, or the numbering lacks them. */
export function encodeKeycode(parts: KeycodeParts, numbering: Numbering): number {
  const refuse = refusalOf(() => printParts(parts, (key) => formatKeycode(key, numbering)));
  return encodeParts(parts, { numbering, refuse });
}

export function formatKeycode(value: number, numbering: Numbering): string {
  return printParts(decodeKeycode(value, numbering), (key) => formatKeycode(key, numbering));
}

/** The keycode that means the same in another numbering, if there is one. */
export function convertKeycode(value: number, from: Numbering, to: Numbering): number | undefined {
  // Vial's older numbering keeps all that 9 has.
  if (from === to || from === viaProtocolOf(to)) return value;
  const parts = decodeKeycode(value, from);
  if (parts.kind === 'plain') return convertNamed(value, from, to);
  if (parts.kind === 'unknown') {
    const unmoved = generation(from) === generation(to);
    return unmoved && decodeKeycode(value, to).kind === 'unknown' ? value : undefined;
  }
  // A higher CUSTOM(n) would land among the keymap's own keycodes, which are other keys.
  if (parts.kind === 'custom' && parts.index >= rangesOf(to).custom[1]) return undefined;
  if (!('key' in parts)) return encodeIfItFits(parts, to);
  const key = convertKeycode(parts.key, from, to);
  return key === undefined ? undefined : encodeIfItFits({ ...parts, key }, to);
}

/** Within a generation, a number that has no name keeps whatever meaning the firmware gives it. */
const generation = (numbering: Numbering): number => Math.sign(numbering - 11);

function convertNamed(value: number, from: Numbering, to: Numbering): number | undefined {
  const { byName, byValue } = namesOf(to);
  const key = byName.get(namesOf(from).byValue.get(value)?.name.toUpperCase() ?? '');
  // Before protocol 11, mouse button 6 has the number of button 5. Such a borrowed number does not
  // mean the same key.
  return key?.value !== undefined && byValue.get(key.value) === key ? key.value : undefined;
}

export function encodeIfItFits(parts: KeycodeParts, numbering: Numbering): number | undefined {
  try {
    return encodeKeycode(parts, numbering);
  } catch (error) {
    if (error instanceof KeywrightError) return undefined;
    throw error;
  }
}
