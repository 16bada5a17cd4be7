import { expect, test } from 'vitest';
import type { Key } from '../../../protocol/definitions/types';
import { drawSheet } from './sheet-svg';

test("users' text stays text", () => {
  const text = '<b>&"\u0000\ud800';
  const key = { x: 0, y: 0, w: 6, h: 1, r: 0, rx: 0, ry: 0, row: 0, col: 0, color: 'alpha' } as Key;
  const layer = { title: text, notes: [text], face: () => ({ label: text, name: text }) };
  const { svg } = drawSheet({ title: text, footer: text, keys: [key], layers: [layer] });
  expect(svg.split('&#60;b&#62;&#38;&#34;\uFFFD\uFFFD')).toHaveLength(7);
  expect(svg).not.toContain('<b>');
});
