import { expect, test } from 'vitest';
import {
  catalogOf,
  connect,
  fixture,
  fixtureSource,
  plugIn,
  type RigOptions,
} from '../../../tests/support/hub';
import { hostsOf, qmkFiles, qmkInfo } from '../../../tests/support/qmk';
import { handOverQmkChoices } from '../../client/hand-over-drafts';

const PADS = {
  'acme/wide': qmkInfo('Wide Pad', 2, 4),
  'acme/tall': qmkInfo('Tall Pad', 3, 3),
  'acme/tp': qmkInfo('Test Pad', 2, 3),
};
const factoryKeymap = [
  [4, 5, 6, 7, 8, 9],
  [10, 11, 12, 13, 14, 15],
];
const needsOne = { code: 'needs-definition' };

async function stranger(options: RigOptions = {}, keyboards: Record<string, object> = PADS) {
  const { hosts, requests } = hostsOf(qmkFiles(keyboards));
  const rig = await plugIn({ bare: true, hosts, factoryKeymap, ...options });
  await expect(rig.loaded()).rejects.toBeDefined();
  const keyboard = rig.id;
  return {
    ...rig,
    requests,
    search: (isThorough?: boolean) =>
      rig.client.call('definitions.search', { keyboard, isThorough }),
    choose: (folder: string, layout?: string) =>
      rig.client.call('definitions.chooseQmk', { keyboard, folder, layout }),
  };
}

test('the only keyboard that QMK has for the ids is offered, and not assumed', async () => {
  const pad = await stranger({}, { 'acme/tp': PADS['acme/tp'] });
  expect(pad.requests).toEqual([]);
  const { qmk, tried } = await pad.search();
  expect(qmk).toMatchObject([{ folder: 'acme/tp', isNamesake: true }]);
  expect(tried.map(({ code }) => code)).toEqual([
    'no-draft',
    'catalog-lacks',
    'maker-lacks',
    'qmk-has',
  ]);
  await expect(pad.loaded()).rejects.toMatchObject(needsOne);
});

test('among 174 the name decides, and files are read only until it is found', async () => {
  const crowd = Object.fromEntries(
    Array.from({ length: 173 }, (_, at) => [`test/other${at}`, qmkInfo(`Other ${at}`, 2, 2)]),
  );
  const near = await stranger({}, { ...crowd, 'acme/test_pad/rev1': PADS['acme/tp'] });
  const { qmk } = await near.search(true);
  expect([qmk.length, qmk[0]?.folder]).toEqual([174, 'acme/test_pad/rev1']);
  expect(near.requests).toHaveLength(1 + 8);

  const far = await stranger({}, { ...crowd, xyz: PADS['acme/tp'] });
  expect((await far.search()).qmk.some(({ isNamesake }) => isNamesake)).toBe(false);
  expect((await far.search(true)).qmk[0]).toMatchObject({ folder: 'xyz', isNamesake: true });
});

test('a choice holds after a replug and offline, for that product name alone', async () => {
  const pad = await stranger();
  await Promise.all([
    pad.choose('acme/tp', 'LAYOUT_narrow'),
    pad.choose('acme/tp', 'LAYOUT_narrow'),
  ]);
  await pad.client.call('keymap.set', { keyboard: pad.id, layer: 1, row: 1, col: 1, keycode: 40 });
  expect(pad.keyboard.keycodeAt(1, 1, 1)).toBe(40);
  expect((await pad.replug()).definition.definition.layouts.keys).toHaveLength(4);

  const { store } = pad;
  const offline = await connect({ bare: true, store });
  expect(offline.state().definition).toMatchObject({ origin: 'qmk', qmk: { folder: 'acme/tp' } });
  const other = await plugIn({ bare: true, store, definition: fixture({ name: 'Other' }) });
  await expect(other.loaded()).rejects.toMatchObject(needsOne);
});

test.each([
  ['acme/wide', 9],
  ['acme/wide', 12],
  ['acme/tall', 9],
  ['acme/tall', 12],
])('%s has another matrix, and is refused under protocol %i', async (folder, protocol) => {
  const pad = await stranger({ protocol });
  const before = pad.keyboard.eeprom();
  await expect(pad.choose(folder)).rejects.toMatchObject({ code: 'wrong-matrix' });
  await expect(pad.loaded()).rejects.toMatchObject(needsOne);
  await pad.choose('acme/tp');
  await expect(pad.choose(folder)).rejects.toMatchObject({ code: 'wrong-matrix' });
  expect((await pad.loaded()).name).toBe('Test Pad');
  expect(pad.keyboard.eeprom()).toEqual(before);
});

test('where a blank keymap hides a wrong matrix, a load still lands by row and column', async () => {
  const pad = await stranger({ factoryKeymap: undefined }, { small: qmkInfo('Test Pad', 2, 2) });
  await pad.choose('small');
  await pad.loaded();
  const layers = [0, 1].map(() => ['KC_A', 'KC_B', 'KC_C', 'KC_D']);
  const text = JSON.stringify({ name: 'Test Pad', vendorProductId: 0x4b570f01, layers });
  await pad.client.call('layout.load', { keyboard: pad.id, fileName: 'a.json', text });
  const keysOf = (layer: number) =>
    [0, 1].flatMap((row) => [0, 1, 2].map((col) => pad.keyboard.keycodeAt(layer, row, col)));
  expect([0, 1].map(keysOf)).toEqual([0, 1].map(() => [4, 5, 0, 6, 7, 0]));
});

test.each([
  ['not-in-qmk', 'acme/none', undefined],
  ['bad-input', 'acme/../tp', undefined],
  ['no-such-layout', 'acme/tp', 'constructor'],
  ['bad-matrix', 'huge', undefined],
  ['not-qmk-data', 'empty', undefined],
])('a choice that fails with %s is not stored', async (code, folder, layout) => {
  const huge = qmkInfo('Huge', 2, 3, { matrix_size: { rows: 65, cols: 3 } });
  const pad = await stranger({}, { ...PADS, huge, empty: {} });
  await expect(pad.choose(folder, layout)).rejects.toMatchObject({ code });
  expect(await pad.store.list('definition-choices')).toEqual([]);
});

test("the maker's file takes over from QMK's data, but not another keyboard's file", async () => {
  const pad = await stranger();
  await pad.choose('acme/tp');
  const add = async (name: string) => {
    const text = fixtureSource({ name });
    const { caveat } = await pad.client.call('definitions.addDraft', { fileName: 'a', text });
    return [(await pad.loaded()).definition.origin, caveat?.code];
  };
  expect(await add('Wide Pad')).toEqual(['qmk', 'choice-stays']);
  expect(await add('Acme Test Pad')).toEqual(['draft', undefined]);
});

test("a page's choice goes to the daemon, where the keyboard has a serial number", async () => {
  const [page, daemon] = [await stranger(), await stranger({ serialNumber: 'A7' })];
  await page.choose('acme/tp');
  await handOverQmkChoices(page.store, daemon.client);
  expect((await daemon.loaded()).definition.origin).toBe('qmk');
});

test('the search tells what was not asked from what failed', async () => {
  const codesOf = async (options: RigOptions) =>
    (await (await stranger(options)).search()).tried.slice(1).map(({ code }) => code);
  expect(await codesOf({ hosts: undefined })).toEqual([
    'catalog-not-asked',
    'maker-not-asked',
    'qmk-not-asked',
  ]);
  const catalog = { ...catalogOf(), find: () => Promise.reject(new Error('down')) };
  const { hosts } = hostsOf(new Map([['/v1/usb.json', '<html>Log in</html>']]));
  expect(await codesOf({ catalog, hosts })).toEqual([
    'catalog-failed',
    'maker-lacks',
    'qmk-failed',
  ]);
});
