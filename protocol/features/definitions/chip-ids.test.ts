import { expect, test } from 'vitest';
import {
  catalogOf,
  fixture,
  fixtureSource,
  plugIn,
  type Rig,
  untilLoaded,
  virtualKeyboard,
} from '../../../tests/support/hub';
import { handOverDrafts } from '../../client/hand-over-drafts';
import { MemoryStore } from '../../hub/memory-store';
import { COLLECTIONS, type Store } from '../../hub/store';
import { modelName, namesAgree } from '../../product-name';

const IDS = { vendorId: '0x320F', productId: '0x5088' };
const ID = 0x320f5088;
const named = (name: string) => fixture({ ...IDS, name });
const file = (name: string) => ({
  fileName: `${name}.json`,
  text: fixtureSource({ ...IDS, name }),
});
const catalog = catalogOf(named('GMMK Numpad'));

const plug = (productName: string, store: Store = new MemoryStore(), options = {}) =>
  plugIn({ bare: true, definition: named(productName), catalog, store, ...options });

/** The name of the definition that the keyboard gets, or the code of its problem. */
const outcome = (rig: Rig) =>
  rig.loaded().then(
    ({ name }) => name,
    (error: { code: string }) => error.code,
  );

async function visit(productName: string, store: Store) {
  const rig = await plug(productName, store);
  return outcome(rig).finally(() => rig.hub.stop());
}

test.each([
  ['Glorious GMMK Numpad', 'GMMK Numpad', true],
  ['WOBKEY Rainy75 RGB', 'Rainy 75 2.4G', true],
  ['ＣＩＤＯＯ Ｖ６５', 'cidoo_v65', true],
  ['CIDOO V75', 'CIDOO V65', false],
  ['EK21 Numpad', 'GMMK Numpad', false],
  ['2.4G Dongle', 'GMMK Numpad', false],
  ['K1', 'K10', false],
])('whether "%s" and "%s" agree', (one, other, doAgree) => {
  expect([namesAgree(one, other), namesAgree(other, one)]).toEqual([doAgree, doAgree]);
});

test("a model's name in history is stored, and so never changes", () => {
  expect(modelName({ vendorId: 0x320f, productId: 0x5055, productName: ' A' })).toBe(
    '320f5055:e40c292c',
  );
});

test("the catalog's numpad is taken only by the numpad, and offered to others", async () => {
  const store = new MemoryStore();
  expect(await visit('Glorious GMMK Numpad', store)).toBe('GMMK Numpad');
  const rainy = await plug('Rainy 75', store);
  expect(await outcome(rainy)).toBe('needs-definition');
  expect(await rainy.client.call('definitions.search', { keyboard: rainy.id })).toMatchObject({
    passedOver: [{ origin: 'catalog', name: 'GMMK Numpad' }],
    sites: [{ maker: 'Wobkey Rainy 75' }],
  });
  const choice = { keyboard: rainy.id, origin: 'catalog', version: 'v3' } as const;
  await rainy.client.call('definitions.choose', choice);
  expect(await visit('Rainy 75', store)).toBe('GMMK Numpad');
  expect(await visit('Crush 80', store)).toBe('needs-definition');
});

test('other ids take the catalog whatever the product name', async () => {
  const rig = await plugIn({ bare: true, catalog: catalogOf(fixture({ name: 'Unlike' })) });
  expect(await outcome(rig)).toBe('Unlike');
});

test('drafts for two products lie side by side, and replace only their own', async () => {
  const store = new MemoryStore();
  const add = async (product: string, name: string) => {
    const { client, id } = await plug(product, store);
    return (await client.call('definitions.addDraft', { ...file(name), keyboard: id })).replacement;
  };
  expect([await add('One', 'Same'), await add('Two', 'Same')]).toEqual([undefined, undefined]);
  expect(await add('Two', 'New')).toMatchObject({ params: { name: 'Same' } });
  const outcomes = [];
  for (const product of ['One', 'Two', 'Three', 'GMMK Numpad'])
    outcomes.push(await visit(product, store));
  expect(outcomes).toEqual(['Same', 'New', 'needs-definition', 'GMMK Numpad']);

  const daemon = await plug('Two');
  await handOverDrafts(store, daemon.client);
  expect(await outcome(daemon)).toBe('New');
  const { slot } = daemon.state().definition;
  await daemon.client.call('definitions.removeDraft', { version: 'v3', vendorProductId: ID, slot });
  expect(await outcome(daemon)).toBe('needs-definition');
  expect(await visit('One', daemon.store)).toBe('Same');
});

test('a draft added for no keyboard goes by its name, or to the first that needs one', async () => {
  const { client, store, hub } = await plugIn();
  const add = (name: string) => client.call('definitions.addDraft', file(name));
  await add('Rainy 75');
  expect(await visit('Crush 80', store)).toBe('Rainy 75');
  expect(await visit('USB Keyboard', store)).toBe('needs-definition');
  await add('Crush 80 RGB');
  await hub.stop();
  expect(await visit('Crush 80', store)).toBe('Crush 80 RGB');
  expect(await visit('WOBKEY Rainy 75', store)).toBe('Rainy 75');
});

test('with two products plugged in, neither takes a draft on a guess', async () => {
  const crush = await plug('Crush 80');
  crush.adapter.plug(virtualKeyboard({ definition: named('Rainy 75') }), { bare: true });
  const rainy = await crush.client.until(({ keyboards }) => Object.keys(keyboards)[1]);
  await crush.client.call('definitions.addDraft', file('Rainy 75 RGB'));
  expect((await untilLoaded(crush.client, rainy)).name).toBe('Rainy 75 RGB');
  expect(await outcome(crush)).toBe('needs-definition');
});

test("the first release's draft and choice hold for the keyboard that comes back", async () => {
  const store = new MemoryStore();
  const draft = { fileName: 'v65.json', ...named('CIDOO V65') };
  await store.write([
    { collection: 'drafts', key: `v3/${ID}`, value: draft },
    {
      collection: 'definition-choices',
      key: '320f:5088',
      value: { origin: 'draft', version: 'v3' },
    },
  ]);
  const outcomes = [];
  for (const product of ['Dongle', 'Rainy 75', 'Dongle'])
    outcomes.push(await visit(product, store));
  expect(outcomes).toEqual(['CIDOO V65', 'needs-definition', 'CIDOO V65']);
});

async function recorded(productName: string, store: Store, options = {}) {
  const rig = await plug(productName, store, options);
  await rig.client.call('definitions.addDraft', { ...file(productName), keyboard: rig.id });
  await rig.loaded();
  const { model } = rig.state();
  const list = (more = {}) => rig.client.call('history.list', { model, ...more });
  return { ...rig, model, list };
}

const factoryKeymap = [[4, 5, 6, 7, 8, 9]];

test('another product is no wipe, and has a history of its own', async () => {
  const store = new MemoryStore();
  await (await recorded('Rainy 75', store, { factoryKeymap })).hub.stop();
  const crush = await recorded('Crush 80', store);
  expect(crush.state().history?.recovery).toBeUndefined();
  expect((await crush.list()).entries).toMatchObject([{ keyboardName: 'Crush 80' }]);
  expect((await crush.list({ model: '320f:5088' })).entries).toHaveLength(2);
});

test('the history that was shared is listed, restores, and keeps a macro private', async () => {
  const rainy = await recorded('Rainy 75', new MemoryStore(), { factoryKeymap });
  await rainy.client.call('history.setPrivate', { keyboard: rainy.id, index: 1, isPrivate: true });
  await rainy.hub.stop();
  // The first release named the model by its ids, and had no records of keyboards.
  const store = new MemoryStore();
  for (const collection of COLLECTIONS.filter((name) => name.startsWith('snapshot'))) {
    const rows = JSON.stringify(await rainy.store.list(collection)).replaceAll(
      rainy.model,
      '320f:5088',
    );
    await store.write(JSON.parse(rows).map((row: object) => ({ collection, ...row })));
  }

  const crush = await recorded('Crush 80', store);
  expect(crush.state().history?.recovery).toBeUndefined();
  const wiped = await recorded('Rainy 75', store);
  const { history } = wiped.state();
  expect(history).toMatchObject({ looksWiped: true, privateMacros: [1] });
  const { entries } = await wiped.list();
  expect(entries.map(({ model }) => model)).toEqual([wiped.model, '320f:5088']);
  const { next: after } = await wiped.list({ limit: 1 });
  expect(await wiped.list({ limit: 1, after })).toMatchObject({ entries: [entries[1]] });
  await wiped.client.call('history.restore', { keyboard: wiped.id, id: history!.recovery!.id });
  expect(wiped.keyboard.keycodeAt(0, 1, 2)).toBe(9);
});
