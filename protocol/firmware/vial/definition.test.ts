import { describe, expect, test } from 'vitest';
import {
  connect,
  fixtureSource,
  plugIn,
  type Rig,
  settle,
  untilLoaded,
  useFakeClock,
} from '../../../tests/support/hub';
import { BOMBS, PACKED } from '../../../tests/support/packed';
import { vialJson, vialPad } from '../../../tests/support/vial';
import { readDefinition } from '../../definitions/check';
import { encoderCount } from '../../definitions/layout';
import { saveDraft } from '../../hub/drafts';
import { MemoryStore } from '../../hub/memory-store';
import type { VirtualKeyboard } from '../../virtual/keyboard';
import { fromHex } from '../../virtual/test-board';

const isPage = ([first, second]: Uint8Array) => first === 0xfe && second === 2;
const pagesAsked = ({ requests }: VirtualKeyboard) => requests.filter(isPage).length;

test('a keyboard without a name or ids in its definition needs no file and no network', async () => {
  const keyboard = vialPad({ definition: vialJson({ name: undefined, vendorId: '0x1234' }) });
  const catalog = { find: () => Promise.reject(new Error('It asked the network')) };
  const { state, errors } = await connect({ keyboard, catalog });
  expect(state()).toMatchObject({
    name: 'Vial Pad',
    definition: { origin: 'keyboard', definition: { vendorProductId: 0xfeed_0000 } },
    encoders: { status: 'ready' },
  });
  expect(errors()).toEqual([]);
});

test('a checked definition is read once, and one without a check is confirmed', async () => {
  for (const [name, readings] of [
    ['crc64', 1],
    ['lzma', 3],
  ] as const) {
    const { state, keyboard } = await connect({ keyboard: vialPad({ definition: PACKED[name] }) });
    expect(state().name).toBe('Packed é');
    expect(pagesAsked(keyboard)).toBe(readings * Math.ceil(PACKED[name].length / 32));
  }
});

describe.each(['crc64', 'none', 'lzma'] as const)('with the pages of %s', (name) => {
  const pages = Math.ceil(PACKED[name].length / 32);
  type Harm = (keyboard: VirtualKeyboard, report: Uint8Array) => void;
  const HARMS = Object.entries<Harm>({
    foreign: (keyboard) => keyboard.notify(fromHex('08 40 01 00 c8')),
    doubled: (keyboard, report) => keyboard.notify(keyboard.answer(report)),
    late: ({ faults }) => faults.delay(1, { ms: 700 }),
    replaced(keyboard) {
      keyboard.faults.drop(1);
      keyboard.notify(fromHex('08 40 01 00 c8'));
    },
  });

  async function connectHarmed(harm: Harm, when: (pageRequest: number) => boolean) {
    const keyboard = vialPad({ definition: PACKED[name] }, {}, { replyMs: 1, layers: 1 });
    const receive = keyboard.receive.bind(keyboard);
    let count = 0;
    keyboard.receive = (report) => {
      if (isPage(report) && when(count++)) harm(keyboard, report);
      receive(report);
    };
    return (await connect({ keyboard })).state().definition;
  }

  test.each(HARMS)(
    'a %s reply in the quick and the careful reading does no harm',
    async (_, harm) => {
      useFakeClock();
      const clean = await connectHarmed(harm, () => false);
      for (let at = 0; at < pages; at++) {
        const harmed = await connectHarmed(harm, (count) => [at, pages + 2 * at].includes(count));
        expect(harmed, `page ${at}`).toEqual(clean);
      }
    },
  );
});

test('firmware that answers everything twice is read', async () => {
  useFakeClock();
  const keyboard = vialPad({ definition: PACKED.lzma }, {}, { replyMs: 1 });
  const receive = keyboard.receive.bind(keyboard);
  keyboard.receive = (report) => {
    receive(report);
    receive(report);
  };
  expect((await connect({ keyboard })).state().name).toBe('Packed é');
});

test.each([
  ['a bomb', BOMBS.xz, /larger than the limit of 2 MB/],
  ['a size over the limit', new Uint8Array(2 ** 21 + 1), /larger than the limit of 2 MB/],
  ['damage', PACKED.crc64.with(50, 0), /packed data is damaged/],
  ['a file without a matrix', vialJson({ matrix: undefined }), /matrix needs whole numbers/],
])('%s is named, and a dropped file takes its place', async (_, definition, reason) => {
  const { client, id, keyboard } = await plugIn({ keyboard: vialPad({ definition }) });
  const problem = await client.until(({ keyboards: { [id]: state } }) =>
    state?.status === 'needs-definition' ? state.problem : undefined,
  );
  expect(problem.message).toMatch(reason);
  expect(pagesAsked(keyboard)).toBeLessThan(100);
  await client.call('definitions.addDraft', {
    keyboard: id,
    fileName: 'vial.json',
    text: vialJson(),
  });
  const state = await client.until(({ keyboards: { [id]: each } }) =>
    each?.status === 'ready' ? each : undefined,
  );
  expect(state.definition.origin).toBe('draft');
});

test('a newer Vial protocol is read-only until the user insists', async () => {
  const { client, id, keyboard, state } = await connect({ keyboard: vialPad({ protocol: 7 }) });
  const set = () =>
    client.call('keymap.set', { keyboard: id, layer: 0, row: 0, col: 0, keycode: 4 });
  expect(state().notices.map(({ code }) => code)).toEqual(['newer-vial']);
  await expect(set()).rejects.toMatchObject({ code: 'read-only' });
  await client.call('keyboards.allowWrites', { keyboard: id });
  await set();
  expect(keyboard.keycodeAt(0, 0, 0)).toBe(4);
});

describe("a user's draft", () => {
  const ids = { vendorId: '0xFEED', productId: '0x0000' };
  const layouts = { keymap: [['0,0', '0,1']] };

  async function connectWithDraft(text: string, lighting = 'vialrgb') {
    const store = new MemoryStore();
    await saveDraft(store, { fileName: 'mine.json', ...readDefinition('mine.json', text) });
    return connect({ store, keyboard: vialPad({}, { lighting }) });
  }

  test("for this keyboard comes first, and keeps the firmware's knob and lighting", async () => {
    const { state } = await connectWithDraft(
      fixtureSource({ ...ids, name: 'My Vial Pad', layouts }),
    );
    expect(state()).toMatchObject({
      name: 'My Vial Pad',
      definition: { origin: 'draft', definition: { lighting: 'vialrgb' } },
      capabilities: { menus: true, encoders: true },
    });
    expect(encoderCount(state().definition.definition.layouts)).toBe(1);
  });

  // The first release read a vial.json as it would this file, whose turns are marked otherwise.
  const misread = vialJson(ids).replaceAll('\\ne"', '\\nx"');

  test.each([
    ['of another name and other keys', fixtureSource({ ...ids, layouts })],
    [
      'of another matrix',
      fixtureSource({ ...ids, name: 'Vial Pad', matrix: { rows: 3, cols: 3 } }),
    ],
    ["that is its vial.json, read by VIA's rules", misread],
  ])('%s is passed over', async (_, text) => {
    expect((await connectWithDraft(text)).state().definition.origin).toBe('keyboard');
  });

  const add = ({ client, id }: Rig, fields: object) =>
    client.call('definitions.addDraft', {
      keyboard: id,
      fileName: 'a.json',
      text: vialJson(fields),
    });

  test('that was added for one uid leaves the other alone, and can be set aside', async () => {
    const rig = await connect({ keyboard: vialPad({ uid: 1n }) });
    const { client, id, adapter } = rig;
    await expect(add(rig, { matrix: { rows: 4, cols: 3 } })).rejects.toMatchObject({
      code: 'other-matrix',
    });
    await add(rig, { name: 'Mended' });
    expect((await rig.loaded()).name).toBe('Mended');
    adapter.plug(vialPad({ uid: 2n }));
    expect((await untilLoaded(client, `${id}-2`)).name).toBe('Vial Pad');

    const { candidates } = await client.call('definitions.candidates', { keyboard: id });
    expect(candidates.map(({ origin }) => origin)).toEqual(['keyboard', 'draft']);
    await client.call('definitions.choose', { keyboard: id, origin: 'keyboard', version: 'v2' });
    expect((await settle(rig.loaded())).name).toBe('Vial Pad');
  });
});
