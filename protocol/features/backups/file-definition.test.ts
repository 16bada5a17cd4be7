import { expect, test } from 'vitest';
import { driver, PAD_PRODUCT, viaFile } from '../../../tests/support/backups';
import { connect, fixture } from '../../../tests/support/hub';
import { PAD_UID, VIAL_PAD, vilFile } from '../../../tests/support/vil';
import type { Catalog, Definition } from '../../definitions/types';
import { BUILT_IN_CONFIGS } from '../../formats/device-config';
import { readLayoutFile } from '../../formats/layout-file/read';
import { saveDraft } from '../../hub/drafts';
import { MemoryStore } from '../../hub/memory-store';
import { openLayout } from '../../layout/open/open';
import { vialModelName } from '../../product-name';
import { createDemo } from '../../virtual/demos';
import { convertOpened } from './convert';
import { keepingDefinition } from './history/kept-definitions';
import { openFile } from './open-file';

const CHIP = 0x320f5055;
const pad = (members: Partial<Definition> = {}) => ({ ...fixture().definition, ...members });
const holding = (definition: Definition): Catalog => ({ find: async () => definition });

async function open({ text }: { text: string }, catalog: Catalog, store = new MemoryStore()) {
  const sources = { store, catalog, connected: [] };
  const { shape, board, notes } = await openFile(sources, 'a', readLayoutFile('a', text));
  return [shape, board.definition.definition.name, ...notes.map(({ code }) => code)];
}

test("a draft comes before the catalog, and that before a maker's file", async () => {
  const findMakerFile = async () => ({ maker: 'M', definition: pad({ name: 'Test Pad Made' }) });
  const catalog = { ...holding(pad()), findMakerFile };
  const store = new MemoryStore();
  await saveDraft(store, { fileName: 'd', version: 'v3', definition: pad({ name: 'Draft' }) });
  expect(await open(viaFile(), catalog, store)).toEqual(['definition', 'Draft']);
  expect(await open(viaFile(), catalog)).toEqual(['definition', 'Test Pad']);
  const unlisted = { find: async () => undefined, findMakerFile };
  expect(await open(viaFile(), unlisted)).toEqual(['definition', 'Test Pad Made']);
});

test("another name is a note, but with a chip's ids it is another model", async () => {
  const other = (vendorProductId: number) =>
    open(viaFile({ vendorProductId }), holding(pad({ name: 'Rainy', vendorProductId })));
  expect(await other(PAD_PRODUCT)).toEqual(['definition', 'Rainy', 'definition-other-name']);
  expect(await other(CHIP)).toEqual(['grid', 'Test Pad']);
});

test('another matrix, or a catalog out of reach, gives a grid and the reason', async () => {
  const larger = holding(pad({ matrix: { rows: 3, cols: 3 } }));
  expect(await open(viaFile(), larger)).toEqual(['grid', 'Test Pad', 'definition-other-matrix']);
  const failing = { find: () => Promise.reject(new Error('down')) };
  expect(await open(viaFile(), failing)).toEqual(['grid', 'Test Pad', 'definition-unreached']);
});

test('a .vil finds what history has kept for its uid, also when that is rounded', async () => {
  const store = new MemoryStore();
  await store.write(await keepingDefinition(store, vialModelName(PAD_UID.toString(16)), pad()));
  for (const uid of [PAD_UID, String(Number(PAD_UID))]) {
    expect(await open(vilFile({}, uid), holding(pad()), store)).toEqual(['definition', 'Test Pad']);
  }
  expect(await open(vilFile({}, '5'), holding(pad()), store)).toEqual(['grid', 'Vial keyboard']);
});

test("a Vial keyboard's file and exported snapshot carry its shape, and load without a word", async () => {
  const { save, take, exported, preview, client } = driver(await connect(VIAL_PAD));
  const file = await save();
  expect(await open(file, { find: async () => undefined })).toEqual(['geometry', 'Test Pad']);
  const { geometry } = JSON.parse(file.text).keywright;
  expect((await exported((await take()).id)).keywright.geometry).toEqual(geometry);
  expect(await preview(file)).toMatchObject({ changes: [], notes: [] });
  expect(await client.call('layout.definition', vilFile())).toMatchObject({
    definition: { origin: 'keyboard' },
  });
});

test.each(['seventy-five', 'classic', 'analog', 'vial'] as const)(
  'the file of the demo %s opens from its own shape, and is saved again to the letter',
  async (demo) => {
    const keyboard = createDemo(demo);
    const { text } = await driver(await connect({ keyboard, configs: BUILT_IN_CONFIGS })).save();
    expect(text.includes('"actuation"')).toBe(demo === 'analog');
    const opened = openLayout('a', readLayoutFile('a', text));
    expect(opened).toMatchObject({ shape: 'geometry', notes: [] });
    expect(convertOpened(opened, { format: 'keywright' }).text).toBe(text);
  },
);
