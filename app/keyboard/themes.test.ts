import fc from 'fast-check';
import { expect, test } from 'vitest';
import texts from '../../public/locales/en/settings.json';
import { contrast, parseColor, toHex } from '../ui/color';
import { themeNamed, THEMES } from './theme-list';
import { type CapColors, capColors, DEFAULT_THEME } from './themes';

const ratio = ({ c, t }: CapColors) => contrast(parseColor(c)!, parseColor(t)!);
const { alpha } = DEFAULT_THEME;

test('contrast is reckoned as WCAG does', () => {
  expect(ratio({ c: '#fff', t: '#767676' })).toBeCloseTo(4.54);
});

test('every theme has a name and a title of its own, and an unknown name gives the default', () => {
  expect(THEMES.map(({ name }) => name)).toEqual(Object.keys(texts.themes));
  expect(themeNamed('MATCHA').name).toBe('MATCHA');
  expect(themeNamed('constructor')).toBe(DEFAULT_THEME);
});

test.each(THEMES)('legends can be read in $name, dimmed and highlighted too', (theme) => {
  for (const themed of [theme.alpha, theme.mod, theme.accent]) {
    for (const face of [{}, { dimmed: true }, { mark: 'highlight' as const }]) {
      expect(ratio(capColors(themed, face))).toBeGreaterThanOrEqual(4.5);
    }
  }
});

test('a legend keeps its contrast on a cap of any colour', () => {
  const byte = fc.nat(255);
  fc.assert(
    fc.property(fc.tuple(byte, byte, byte), fc.boolean(), (rgb, dimmed) => {
      expect(ratio(capColors(alpha, { color: toHex(rgb), dimmed }))).toBeGreaterThanOrEqual(4.5);
    }),
  );
});

test('a colour is hex, and any other text leaves the theme alone', () => {
  const caps = ['#0f0', '#00FF00', 'url(x)'].map((color) => capColors(alpha, { color }).c);
  expect(caps).toEqual(['#00ff00', '#00ff00', alpha.c]);
});
