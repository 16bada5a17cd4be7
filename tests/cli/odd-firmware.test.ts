import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/cli';
import { failure, virtualPad, writeJson } from './fixtures';

test('a load goes key by key where buffers are lacking, and a save spares the only copy of the macros', async () => {
  const quirks = { requests: { '13': 'evision', '0E': 'echoed', fe: 'evision' } };
  const pad = virtualPad({ protocol: 9, layers: 1, quirks });
  const layers = [['KC_A', 'KC_B', 'KC_C', 'KC_D', 'KC_E', 'KC_F']];
  const layout = { name: 'Test Pad', vendorProductId: 0x4b577e57, macros: ['hi'], layers };
  const file = writeJson(tempFolder(), 'pad.layout.json', layout);

  expect(await pad.run('load', file)).toEqual({
    code: 0,
    stdout: 'Successfully updated layout! Changes: 6.\n',
    stderr: expect.stringContaining('Left out: the macros'),
  });
  expect([...readFileSync(pad.state).subarray(0, 12)]).toEqual([
    0, 4, 0, 5, 0, 6, 0, 7, 0, 8, 0, 9,
  ]);

  expect(await pad.run('save', file)).toEqual(
    failure(1, /does not report now \(macros\).*--force/),
  );
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(layout);

  const vil = { uid: -1, layout: [[]], macro: [[['text', 'hi']]] };
  expect(await pad.run('save', writeJson(tempFolder(), 'pad.vil', vil))).toEqual(
    failure(1, /does not report now \(macros\).*--force/),
  );
});
