import { setImmediate } from 'node:timers/promises';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { extract } from 'tar-stream';
import { buffer } from 'node:stream/consumers';
import { beforeAll, describe, expect, test } from 'vitest';
import { definitionFromQmk, drawQmkLayout } from '../../protocol/definitions/from-qmk';
import { encoderCount, isWired } from '../../protocol/definitions/layout';
import { findQmkOffers } from '../../protocol/features/definitions/qmk-offers';
import {
  layoutOf,
  type QmkKeyboard,
  readQmkKeyboard,
  readUsbIndex,
} from '../../protocol/formats/qmk/data';
import { fromVendorProductId } from '../../protocol/usb-id';
import { hasSharedData, sharedPath } from '../support/shared-data';

describe.skipIf(!hasSharedData)("QMK's keyboard data", () => {
  const keyboards = new Map<string, QmkKeyboard>();
  let index: Map<number, string[]>;

  beforeAll(async () => {
    const archive = extract();
    archive.end(gunzipSync(readFileSync(sharedPath('qmk/api.tar.gz'))));
    for await (const entry of archive) {
      const [{ name }, bytes] = [entry.header, await buffer(entry)];
      const folder = /v1\/keyboards\/(.*)\/info\.json$/.exec(name)?.[1];
      if (folder) keyboards.set(folder, readQmkKeyboard(name, bytes, folder));
      if (name.endsWith('v1/usb.json')) index = readUsbIndex(name, bytes);
    }
  });

  test('the index has every keyboard', () => {
    expect([index.size, [...index.values()].flat().length]).toEqual([3000, 3746]);
    expect(index.get(0xfeed0000)).toHaveLength(174);
  });

  test('each keyboard makes a definition, and each layout has all its keys wired', async () => {
    const faults: string[] = [];
    for (const keyboard of keyboards.values()) {
      await setImmediate();
      const { definition } = definitionFromQmk(keyboard, layoutOf(keyboard), 1);
      const faulty = keyboard.layouts.filter((layout) => {
        const { keys } = drawQmkLayout(keyboard, layout);
        return layout.keys.some(
          ({ matrix: [row, col] }, at) =>
            keys[at]?.row !== row || keys[at].col !== col || !isWired(keys[at], definition.matrix),
        );
      });
      const hasKnobs = encoderCount(definition.layouts) >= keyboard.encoderCount;
      if (faulty.length > 0 || !hasKnobs) faults.push(keyboard.folder);
    }
    expect([keyboards.size, faults]).toEqual([1873, []]);
  });

  test('a Corne and an ISO Enter come out as they are built', () => {
    const corne = keyboards.get('crkbd/rev1')!;
    const { definition } = definitionFromQmk(corne, layoutOf(corne), 0x46530001);
    expect(definition).toMatchObject({ name: 'Corne', matrix: { rows: 8, cols: 6 } });
    expect(definition.layouts.keys.filter(({ row }) => row >= 0)).toHaveLength(42);
    const dz60 = keyboards.get('dz60')!;
    const { keys } = drawQmkLayout(dz60, layoutOf(dz60, 'LAYOUT_60_iso'));
    expect(keys.filter(({ w2 }) => w2)).toMatchObject([{ x: 13.75, x2: -0.25, w2: 1.5, h2: 1 }]);
  });

  test('among all that share its ids, one of its own name comes first', async () => {
    const qmk = {
      foldersWithIds: async (id: number) => index.get(id) ?? [],
      keyboard: async (folder: string) => keyboards.get(folder),
    };
    const shared = [...index].filter(([, folders]) => folders.length > 1);
    const firsts: [string | undefined, string][] = [];
    for (const [id, folders] of shared) {
      for (const { name } of folders.flatMap((folder) => keyboards.get(folder) ?? [])) {
        const product = { ...fromVendorProductId(id), productName: name };
        firsts.push([(await findQmkOffers(qmk, product, true))[0]?.name, name]);
      }
    }
    expect(firsts.length).toBeGreaterThan(200);
    expect(firsts.filter(([first, own]) => first?.toLowerCase() !== own.toLowerCase())).toEqual([]);
  });
});
