import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOutLegend, LINE_HEIGHT, textWidth } from './legend';

const ROOM = { w: 0.71, h: 0.68 };

test('a label breaks between words only where the cap is too narrow', () => {
  expect(layOutLegend({ label: 'Caps Lock' }, ROOM).main.text).toBe('Caps\nLock');
  expect(layOutLegend({ label: 'Caps Lock' }, { ...ROOM, w: 1.5 }).main.text).toBe('Caps Lock');
});

test('a bracket after a space stays with its word', () => {
  expect(layOutLegend({ label: 'Fn1 (Fn3)' }, ROOM).main.text).toBe('Fn1\n(Fn3)');
});

test('a label that is cut off or long asks for the tooltip', () => {
  expect(layOutLegend({ label: 'Supercalifragil' }, ROOM)).toMatchObject({
    main: { text: expect.stringMatching(/^Super.*…$/) },
    needsTooltip: true,
  });
  const wide = { ...ROOM, w: 6 };
  expect(layOutLegend({ label: 'x'.repeat(15) }, wide).needsTooltip).toBe(false);
  expect(layOutLegend({ label: 'x'.repeat(16) }, wide).needsTooltip).toBe(true);
});

test('any labels together stay within the room', () => {
  const text = fc.oneof(fc.string({ maxLength: 40 }), fc.string({ unit: 'grapheme' }));
  const length = fc.double({ min: 0.25, max: 3, noNaN: true });
  const faces = fc.record({ label: text, topLabel: text, bottomLabel: text });
  fc.assert(
    fc.property(faces, length, length, (face, w, h) => {
      const { top, main, bottom } = layOutLegend(face, { w, h });
      const lines = [top, main, bottom].flatMap((part) =>
        part ? part.text.split('\n').map((line) => ({ line, size: part.size })) : [],
      );
      expect(lines.reduce((sum, { size }) => sum + size * LINE_HEIGHT, 0)).toBeLessThan(h + 0.001);
      for (const { line, size } of lines) expect(textWidth(line) * size).toBeLessThan(w + 0.001);
    }),
  );
});

test("a hold that is too long keeps its layer's name", () => {
  const face = { label: 'C', bottomLabel: 'Hold Symbols' };
  expect(layOutLegend(face, { w: 0.7, h: 0.7 }).bottom?.text).toBe('Symbols');
});
