import { hsvToRgb } from '../../protocol/color';
import type { HueSat } from '../../protocol/definitions/menus/types';
import type { Rgb } from './color';

/** Keyboards keep brightness apart, so a hue and saturation stand for their brightest colour. */
export function hueSatToRgb([hue, saturation]: HueSat): Rgb {
  return hsvToRgb([hue, saturation, 255]);
}

export function rgbToHueSat([red, green, blue]: Rgb): HueSat {
  const most = Math.max(red, green, blue);
  const span = most - Math.min(red, green, blue);
  if (span === 0) return [0, 0];
  const sector =
    most === red
      ? (green - blue) / span
      : most === green
        ? 2 + (blue - red) / span
        : 4 + (red - green) / span;
  return [Math.round((((sector + 6) % 6) / 6) * 255), Math.round((span / most) * 255)];
}

/** What the hex field keeps of typed or pasted text. */
export function cleanHex(text: string): string {
  return `#${text.normalize('NFKC').replace(/[^\da-f]/gi, '')}`.slice(0, 7);
}
