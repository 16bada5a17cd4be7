import { describe, expect, test } from 'vitest';
import { handOver } from '../../protocol/features/handover/hand-over';
import { driver, layerOf, viaFile } from '../support/backups';
import { connect, type RigOptions, settle, useFakeClock } from '../support/hub';
import { startMortal } from '../support/mortal-hub';

const BOARD = { factoryKeymap: [[4], [5], [6], [7]], factoryEncoders: [[[8, 9]]], replyMs: 1 };
const FOUND = 'KC_A KC_B KC_C KC_D KC_F';

type Pad = Awaited<ReturnType<typeof justReady>>;

async function justReady(options: RigOptions = BOARD as RigOptions) {
  const pad = driver(await startMortal(options));
  const { client, id } = pad;
  await settle(client.until(({ keyboards }) => keyboards[id]?.status === 'ready' || undefined));
  expect(pad.state().isLoaded).toBe(false);
  return pad;
}

/** Of each snapshot, newest first: the first key of each layer, and the knob's right turn. */
async function historyOf({ list, exported }: Pick<Pad, 'list' | 'exported'>): Promise<string[]> {
  const files = await Promise.all((await list()).map(({ id }) => exported(id)));
  return files.map(({ layers, encoders }) =>
    [...layers.map((keys: string[]) => keys[0]), encoders?.[0][0][1]].join(' ').trim(),
  );
}

const turn = ({ client, id }: Pad) =>
  client.call('encoders.set', { keyboard: id, layer: 0, encoder: 0, clockwise: true, keycode: 29 });

describe.each([
  ['an unplug', (pad: Pad) => settle(pad.unplug()).then(pad.kill)],
  ['a kill', (pad: Pad) => pad.kill()],
])('before the keyboard is fully read, %s', (_, end) => {
  test.each([
    ['a key', (pad: Pad) => pad.setKey(0, 0, 'KC_Z'), 'KC_Z KC_B KC_C KC_D KC_F'],
    ['a key of the last layer', (pad: Pad) => pad.setKey(3, 0, 'KC_Z'), 'KC_A KC_B KC_C KC_Z KC_F'],
    ['a turn', turn, 'KC_A KC_B KC_C KC_D KC_Z'],
  ])('does not lose what %s was', async (_name, edit, edited) => {
    useFakeClock();
    const pad = await justReady();
    await settle<unknown>(edit(pad).then(() => end(pad)));
    const next = driver(await connect({ keyboard: pad.keyboard, store: pad.store }));
    expect(await historyOf(next)).toEqual([edited, FOUND]);
  });
});

test('two such connections in a row each get their snapshot', async () => {
  useFakeClock();
  const first = await justReady();
  await settle(first.setKey(0, 0, 'KC_Y').then(first.kill));
  const { keyboard, store } = first;
  const second = await justReady({ keyboard, store });
  await settle(second.setKey(1, 0, 'KC_Z').then(second.kill));
  expect(await historyOf(driver(await connect({ keyboard, store })))).toEqual([
    'KC_Y KC_Z KC_C KC_D KC_F',
    'KC_Y KC_B KC_C KC_D KC_F',
    FOUND,
  ]);
});

test('an early edit after a reflash does not hide the layout from before it', async () => {
  useFakeClock();
  const old = driver(await connect());
  await settle(old.load(viaFile({ layers: [layerOf('KC_1', 'KC_2', 'KC_3', 'KC_4')] })));
  const mine = (await old.list())[0]!;
  await settle(old.hub.stop());
  const pad = await justReady({ ...(BOARD as RigOptions), store: old.store });
  await settle(pad.setKey(0, 0, 'KC_Z').then(pad.kill));
  const next = await connect({ keyboard: pad.keyboard, store: old.store });
  expect(next.state().history?.recovery?.id).toBe(mine.id);
});

test('a page hands over the layers that it had read', async () => {
  useFakeClock();
  const page = await justReady();
  await settle(page.setKey(0, 0, 'KC_Z').then(page.kill));
  const daemon = driver(await connect({ keyboard: page.keyboard }));
  await settle(handOver(page.store, (batch) => daemon.client.call('history.import', batch)));
  await settle(daemon.restore((await daemon.list()).at(-1)!.id));
  expect([0, 3].map((layer) => page.keyboard.keycodeAt(layer, 0, 0))).toEqual([4, 7]);
});
