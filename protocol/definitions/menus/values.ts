import { u16 } from '../../bytes';
import type { Bytes, Control, ControlOf, HueSat, MenuValues } from './types';

/** Whether the keyboard has a value for it that can be read. */
export function isReadable(control: Control): boolean {
  if (control.type === 'label') return control.text === undefined;
  return control.type !== 'button' && control.type !== 'color-palette';
}

export const isSetting = (control: Control): boolean =>
  isReadable(control) && control.type !== 'label';

export function widthBytes(control: Control): number {
  if (control.slot.sizeBytes) return control.slot.sizeBytes;
  switch (control.type) {
    case 'toggle':
      return Math.max(control.on.length, control.off.length);
    case 'range':
      return control.max > 0xff ? 2 : 1;
    case 'dropdown':
      return control.choices.some(({ value }) => value > 0xff) ? 2 : 1;
    case 'color':
    case 'keycode':
      return 2;
    default:
      return 1;
  }
}

/** The control's own bytes. A slot that several controls share reports more than these. */
export function ownBytes(control: Control, reported: Bytes): Bytes {
  const { offset = 0 } = control.slot;
  return Array.from({ length: widthBytes(control) }, (_, at) => reported[offset + at] ?? 0);
}

/**
 * The result is undefined until the value has been read, and when the firmware does not handle it.
 */
export function bytesIn(values: MenuValues, control: Control): Bytes | undefined {
  const reported = values[control.slot.address];
  return reported ? ownBytes(control, reported) : undefined;
}

export const toNumber = (bytes: Bytes): number => bytes.reduce((sum, byte) => sum * 256 + byte, 0);

export const fromNumber = (control: Control, value: number): Bytes =>
  widthBytes(control) === 2 ? u16(value) : [value];

export const toHueSat = ([hue = 0, saturation = 0]: Bytes): HueSat => [hue, saturation];

/**
 * Any value but "off" counts as on, since an indicator may be set to a single key, which is neither
 * of its two options.
 */
export function isOn(control: ControlOf<'toggle' | 'flag'>, bytes: Bytes): boolean {
  if (control.type === 'flag') return (toNumber(bytes) & (1 << control.bit)) !== 0;
  const { on, off } = control;
  return bytes.some((byte, at) => (on[at] ?? 0) !== (off[at] ?? 0) && byte !== (off[at] ?? 0));
}

export function fromSwitch(
  control: ControlOf<'toggle' | 'flag'>,
  on: boolean,
  current: Bytes,
): Bytes {
  if (control.type === 'toggle') return ownBytes(control, on ? control.on : control.off);
  return [(toNumber(current) & ~(1 << control.bit)) | (Number(on) << control.bit)];
}

export function toText(reported: Bytes): string {
  const end = reported.indexOf(0);
  return new TextDecoder().decode(Uint8Array.from(end < 0 ? reported : reported.slice(0, end)));
}

/** Puts bytes into the form in which a keyboard's state holds them. */
export const withoutTrailingZeros = (bytes: Bytes): Bytes =>
  bytes.slice(0, bytes.findLastIndex((byte) => byte !== 0) + 1);

export const choiceLabel = (
  { choices, unoffered = [] }: ControlOf<'dropdown'>,
  value: unknown,
): string | undefined => [...choices, ...unoffered].find((choice) => choice.value === value)?.label;

/** Whether the definition offers this number for the control. */
export function allowsNumber(control: Control, value: number): boolean {
  if (control.type === 'range') return value >= control.min && value <= control.max;
  if (control.type === 'dropdown') return control.choices.some((choice) => choice.value === value);
  return control.type === 'keycode';
}
