/** Red, green and blue from 0 to 255. */
export type Rgb = readonly [number, number, number];

const LEAST_CONTRAST = 4.5;

const BLACK: Rgb = [0, 0, 0];
const WHITE: Rgb = [255, 255, 255];

/** Reads `#rgb` and `#rrggbb`. */
export function parseColor(text: string): Rgb | undefined {
  const digits = /^#([\da-f]{3}|[\da-f]{6})$/i.exec(text)?.[1];
  if (!digits) return undefined;
  const value = parseInt(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits, 16);
  return [value >> 16, (value >> 8) & 0xff, value & 0xff];
}

export function toHex(color: Rgb): string {
  return `#${color.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (at: 0 | 1 | 2): number => Math.round(from[at] + (to[at] - from[at]) * share);
  return [channel(0), channel(1), channel(2)];
}

function luminance([red, green, blue]: Rgb): number {
  const linear = (value: number): number =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** The WCAG ratio, from 1 to 21. */
export function contrast(a: Rgb, b: Rgb): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** `preferred` where it can be read on the background, and otherwise black or white. */
export function readableOn(background: Rgb, preferred: Rgb): Rgb {
  if (contrast(background, preferred) >= LEAST_CONTRAST) return preferred;
  return contrast(background, BLACK) > contrast(background, WHITE) ? BLACK : WHITE;
}

/** Fades text into its background as far as it can still be read. */
export function fadeOn(background: Rgb, text: Rgb): Rgb {
  for (let share = 0.6; share > 0; share -= 0.05) {
    const faded = mix(text, background, share);
    if (contrast(background, faded) >= LEAST_CONTRAST) return faded;
  }
  return text;
}
