import { expect, test } from 'vitest';
import { identifyFile } from './file-kind';

test.each([
  ['definition', '{"name": "A", "layouts": {"keymap": []}}'],
  ['definition', '{"name": "A", "vendorProductId": 1, "layouts": {"keys": []}}'],
  ['definition', '{"name": "A", "vendorId": "0x1"}'],
  ['layout', '{"name": "A", "vendorProductId": 1, "layers": [["KC_A"]]}'],
  ['layout', '{"id": 1, "keymap": [[{"row": 0, "col": 0, "val": 4}]]}'],
  ['qmk-info', '{"keyboard_name": "A", "layouts": {"LAYOUT": {"layout": []}}}'],
  ['qmk-info', '{"layouts": {"LAYOUT_all": {"layout": []}}}'],
  ['qmk-keymap', '{"keyboard": "a", "layout": "LAYOUT", "layers": [["KC_A"]]}'],
  ['kle', '[{"name": "A"}, ["0,0", {"w": 2}, "0,1"]]'],
  ['kle', '["0,0",{w:2},"0,1"],\n["1,0"]'],
  ['kle', '{name:"A"},\n[{c:"#777777"},"0,0"]'],
  ['web-page', '\n\n<!DOCTYPE html><html></html>'],
  ['unknown', '{"compilerOptions": {}}'],
  ['unknown', 'null'],
])('%s: %j', (kind, text) => {
  expect(identifyFile('a.txt', text).kind).toBe(kind);
});

test('broken JSON of no known kind keeps its syntax error', () => {
  expect(() => identifyFile('a.json', '{"name": "A" "b"}')).toThrow('a.json line 1');
});
