import { Channel, StockValue } from './built-in';
import { LightingValue } from './lighting';
import type { Control } from './types';

const DARKENED_CHANNELS: readonly unknown[] = [
  Channel.underglow,
  Channel.rgbMatrix,
  Channel.ledMatrix,
];

/** How many value ids each of QMK's own channels has. */
const STOCK_VALUE_COUNTS = new Map<unknown, number>([
  [Channel.backlight, 2],
  [Channel.underglow, 4],
  [Channel.rgbMatrix, 4],
  [Channel.audio, 2],
  [Channel.ledMatrix, 3],
]);

const hasChannel = ({ slot }: Pick<Control, 'slot'>): boolean => slot.space === 'channel';
const isV2Value = ({ slot }: Control): boolean => slot.space === 'custom';

/**
 * Whether this is the underglow effect of firmware before protocol 11. While its lights are off,
 * such firmware still reports the last effect, and writing an effect only turns them on.
 */
export const isV2UnderglowEffect = (control: Control): boolean =>
  isV2Value(control) && control.slot.path[0] === LightingValue.underglowEffect;

/**
 * Whether this is an effect whose value 0 turns the lights off. While they are off, firmware
 * ignores writes to their other values.
 */
export function isPowerSwitch(control: Control): boolean {
  const [channel, id] = control.slot.path;
  if (!hasChannel(control)) return isV2UnderglowEffect(control);
  return DARKENED_CHANNELS.includes(channel) && id === StockValue.effect;
}

export function isPoweredBy(control: Control, effect: Control): boolean {
  if (isPowerSwitch(control)) return false;
  const [first = 0] = control.slot.path;
  if (hasChannel(effect)) return hasChannel(control) && first === effect.slot.path[0];
  return isV2Value(control) && first >= LightingValue.underglowBrightness;
}

/** Whether QMK's own code handles this value. */
export const isStockValue = (control: Pick<Control, 'slot'>): boolean =>
  hasChannel(control) && STOCK_VALUE_COUNTS.has(control.slot.path[0]) && !mayBeEchoed(control);

/** QMK's own channels echo a value id that they do not know, which then reads as zero. */
export function mayBeEchoed(control: Pick<Control, 'slot'>): boolean {
  const [channel, id = 0] = control.slot.path;
  return hasChannel(control) && id > (STOCK_VALUE_COUNTS.get(channel) ?? Infinity);
}
