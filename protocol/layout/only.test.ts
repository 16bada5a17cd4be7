import { expect, test } from 'vitest';
import { parseOnly } from './only';

const layer = (from: number, to = from) => ({ from, to });
const KEYS = ['keys', 'encoders'];

test.each([
  ['macros', ['macros']],
  [' Macros ,LIGHTING; ', ['macros', 'lighting']],
  ['key overrides tap_dance keys', ['keyOverrides', 'tapDances', 'keys']],
  ['tapDances，rgb', ['tapDances', 'lighting']],
  ['layer:1', KEYS, [layer(1)]],
  ['Layer1 layer 1', KEYS, [layer(1)]],
  ['layers 1, 2, macro', [...KEYS, 'macros'], [layer(1), layer(2)]],
  ['layer:2=0,layer 3 to 1', KEYS, [layer(2, 0), layer(3, 1)]],
  ['layer=2', KEYS, [layer(2)]],
])('%j is read', (text, parts, layers?) => {
  expect(parseOnly(text)).toEqual({ parts, layers });
});

test.each(['', 'macross', '1', 'layer', 'layer:-', 'macros,lamp'])('%j lists the names', (text) => {
  expect(() => parseOnly(text)).toThrow(/There is no part ".*"\. Choose from layer:N, .*macros/);
});

test('two layers cannot go to one', () => {
  expect(() => parseOnly('layer:0,layer:2=0')).toThrow('Layer 0 is chosen twice');
});
