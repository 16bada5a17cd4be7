import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textWidth } from './legend';
import { layOutSmallLegend } from './small-legend';

/** A cap of one unit on a picture with `pitchPx` from key to key, where legends are 10 px. */
const on = (pitchPx: number, label: string, sides = {}) =>
  layOutSmallLegend({ label, ...sides }, { w: 0.863, h: 0.847 }, 10 / pitchPx);

test.each([
  [34, 'Home', 'Home'],
  [34, 'Caps Lock', 'Caps\nLock'],
  [34, 'Backspace', 'Bksp'],
  [34, 'Ctrl+Shift+C', 'Ctrl+\nSft+C'],
  [34, 'Navigation', 'Navig.'],
  [27, 'Print Screen', 'Prt\nSc'],
  [27, 'ミュート', 'ミュ\nート'],
  [22, 'Page Down', 'Pg↓'],
  [22, 'Layer 12', 'L12'],
  [22, 'Gamma-', 'Ga.-'],
])('with keys of %i px, %j reads %j', (pitchPx, label, text) => {
  expect(on(pitchPx, label).main.text).toBe(text);
});

test('what a hold does outlasts the shifted symbol, and keeps its last word', () => {
  const sides = { topLabel: ':', bottomLabel: 'Hold Ctrl' };
  expect(on(34, ';', sides)).toMatchObject({ top: { text: ':' }, bottom: { text: 'Hold Ctrl' } });
  expect(on(24, ';', sides)).toMatchObject({ top: undefined, bottom: { text: 'Ctrl' } });
});

test('any main legend keeps its size, and all lines stay within the cap', () => {
  const text = fc.oneof(fc.string({ maxLength: 40 }), fc.string({ unit: 'grapheme' }));
  const faces = fc.record({ label: text, topLabel: text, bottomLabel: text });
  fc.assert(
    fc.property(faces, fc.integer({ min: 21, max: 64 }), ({ label, ...sides }, pitchPx) => {
      const { top, main, bottom } = on(pitchPx, label, sides);
      expect(main.size).toBe(10 / pitchPx);
      const lines = [top, main, bottom].flatMap((part) =>
        part ? part.text.split('\n').map((line) => ({ ...part, line })) : [],
      );
      expect(lines.reduce((sum, { size }) => sum + size, 0)).toBeLessThan(0.85);
      for (const { line, size, narrowed = 1 } of lines) {
        expect(textWidth(line) * size * narrowed).toBeLessThan(0.865);
      }
    }),
  );
});
