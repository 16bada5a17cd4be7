import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contrast, parseColor } from './color';
import { type CapColors, capColors, DEFAULT_THEME } from './themes';

const ratio = ({ c, t }: CapColors) => contrast(parseColor(c)!, parseColor(t)!);
const { alpha, mod, accent } = DEFAULT_THEME;

test('contrast is reckoned as WCAG does', () => {
  expect(ratio({ c: '#fff', t: '#767676' })).toBeCloseTo(4.54);
});

test('legends can be read in the default theme, dimmed and highlighted too', () => {
  for (const themed of [alpha, mod, accent]) {
    for (const face of [{}, { dimmed: true }, { mark: 'highlight' as const }]) {
      expect(ratio(capColors(themed, face))).toBeGreaterThanOrEqual(4.5);
    }
  }
});

test('a legend keeps its contrast on a cap of any colour', () => {
  const byte = fc.nat(255);
  fc.assert(
    fc.property(fc.tuple(byte, byte, byte), fc.boolean(), (rgb, dimmed) => {
      expect(ratio(capColors(alpha, { color: `rgb(${rgb})`, dimmed }))).toBeGreaterThanOrEqual(4.5);
    }),
  );
});

test('a colour may be hex, rgb or hsl, and any other text leaves the theme alone', () => {
  const caps = ['#0f0', 'rgb(0 255 0)', 'hsl(120, 100%, 50%)', 'url(x)'].map(
    (color) => capColors(alpha, { color }).c,
  );
  expect(caps).toEqual(['#00ff00', '#00ff00', '#00ff00', alpha.c]);
});
