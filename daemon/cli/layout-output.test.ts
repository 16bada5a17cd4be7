import { expect, onTestFinished, test, vi } from 'vitest';
import { layerOf, viaFile, writeIds } from '../../tests/support/backups';
import { openPad } from '../../tests/support/visits';
import { type LoadFlags, previewOrLoad } from './layout-output';

const keys = layerOf('KC_A');
const vil = JSON.stringify({ uid: -1, layout: [[keys.slice(0, 3), keys.slice(3)]] });

test.each([
  ['another name', viaFile({ name: 'Rainy 75' }), 'saved for "Rainy 75"'],
  ['no id', { fileName: 'a.vil', text: vil }, 'cannot tell'],
])('a file with %s is loaded only if the user insists', async (_, file, cause) => {
  for (const stream of [process.stdout, process.stderr]) {
    vi.spyOn(stream, 'write').mockReturnValue(true);
  }
  onTestFinished(() => void vi.restoreAllMocks());
  const pad = await openPad();
  const load = async (flags: LoadFlags) =>
    previewOrLoad(await pad.preview(file), flags, () => pad.load(file, flags.partial));
  await expect(load({})).rejects.toThrow(cause);
  expect(writeIds(pad.keyboard)).toEqual([]);
  await load({ partial: true });
  expect(pad.keyboard.keycodeAt(0, 0, 0)).toBe(4);
  // There is nothing to doubt where nothing would change.
  await load({});
});
