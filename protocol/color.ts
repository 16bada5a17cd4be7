/** Hue, saturation and brightness, each from 0 to 255, as keyboards store a colour. */
export type Hsv = readonly [number, number, number];

export function hsvToRgb([hue, saturation, value]: Hsv): [number, number, number] {
  const channel = (offset: number): number => {
    const sector = (offset + (hue / 255) * 6) % 6;
    const brightest = 255 - saturation * Math.max(0, Math.min(sector, 4 - sector, 1));
    return Math.round((brightest * value) / 255);
  };
  return [channel(5), channel(3), channel(1)];
}
