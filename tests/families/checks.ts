// How each feature is tried. Those that bring a layout back must restore the EEPROM to the byte.
import assert from 'node:assert/strict';
import { toLink } from '../../protocol/layout/share/to-link';
import { Mutex } from '../../protocol/mutex';
import { KeywrightError } from '../../protocol/problem';
import { createDemo } from '../../protocol/virtual/demos';
import { startRig, untilLoaded } from '../support/hub-rig';
import { finishedTest } from '../support/kiosk';
import { editAll, knobs, lighting, macros, options, placeLayerKey, remap } from './edits';
import { layerKeyOf } from './keyboards';
import { EMPTY_MATRIX, type FeatureName } from './table';
import type { Check, Visit } from './visit';

const [KC_F, KC_F13] = [0x09, 0x68];

/** A hub opens only a few files at once. */
const openFiles = new Mutex();

/** The 60% demo, with old keycode numbers and macros, and with F13 and a layer key on Q and W. */
const OTHER_LAYOUT = await (async () => {
  const { client, id: keyboard, hub, loaded } = await startRig({ keyboard: createDemo('classic') });
  await loaded();
  const keys = ['KC_F13', 'MO(1)'].map((keycode, at) => ({
    layer: 0,
    row: 1,
    col: at + 1,
    keycode,
  }));
  await client.call('keymap.setMany', { keyboard, keys });
  const { fileName, text } = await client.call('layout.save', { keyboard });
  await hub.stop();
  return { fileName, text };
})();

function assertHolds({ keyboard }: Visit, eeprom: Uint8Array): void {
  const differing = [...keyboard.eeprom().entries()].filter(([at, byte]) => byte !== eeprom[at]);
  assert.ok(differing.length === 0, `The EEPROM differs at ${differing.map(([at]) => at)}`);
}

async function undo(visit: Visit): Promise<void> {
  const before = visit.keyboard.eeprom();
  const key = visit.keyboard.keycodeAt(1, 0, 1);
  await editAll(visit);
  const after = visit.keyboard.eeprom();
  // The remap was the first of those edits.
  while (visit.keyboard.keycodeAt(1, 0, 1) !== key) await visit.call('edits.undo', {});
  assertHolds(visit, before);
  while (visit.state.edits?.redo) await visit.call('edits.redo', {});
  assertHolds(visit, after);
}

async function history(visit: Visit): Promise<void> {
  const before = visit.keyboard.eeprom();
  const { id } = (await visit.call('history.take', {}))!;
  await editAll(visit);
  await visit.call('history.restore', { id });
  assertHolds(visit, before);
}

async function reflash(visit: Visit): Promise<void> {
  await editAll(visit);
  const before = visit.keyboard.eeprom();
  await visit.unplug();
  visit.keyboard.wipe();
  await visit.plug();
  const { looksWiped, recovery } = visit.state.history!;
  assert.ok(looksWiped, 'The layout is not offered back');
  await visit.call('history.restore', { id: recovery!.id });
  assertHolds(visit, before);
  assert.equal(visit.state.history?.recovery, undefined);
  assert.equal((await visit.call('names.list', {})).layers[1], 'Arrows');
}

async function profiles(visit: Visit): Promise<void> {
  const [name, before] = [`Work ${visit.id}`, visit.keyboard.eeprom()];
  await visit.call('profiles.save', { name });
  await editAll(visit);
  await visit.call('profiles.use', { profile: name });
  assertHolds(visit, before);
  assert.equal(visit.state.profiles?.setAside.length, 1, 'The changes are not set aside');
  await visit.client.call('profiles.delete', { profile: name });
}

async function files(visit: Visit): Promise<void> {
  const before = visit.keyboard.eeprom();
  // Vial's format has no lighting or analog keys, so only a key is changed for it.
  const edits = { keywright: editAll, vil: remap };
  for (const format of ['keywright', 'vil'] as const) {
    const { fileName, text } = await visit.call('layout.save', { format });
    await edits[format](visit);
    await visit.call('layout.load', { fileName, text });
    assertHolds(visit, before);
  }
}

async function links(visit: Visit): Promise<void> {
  const { client, keyboard } = visit;
  const [before, key] = [keyboard.eeprom(), keyboard.keycodeAt(1, 0, 1)];
  const saved = await visit.call('layout.save', { macros: false });
  const file = { fileName: 'link', text: toLink('https://keys.example.org', saved).link };
  await openFiles.run(async () => {
    const opened = await client.call('files.open', file);
    const { keymap } = await untilLoaded(client, opened.keyboard);
    await client.call('files.close', { ...opened, force: true });
    assert.equal(keymap?.[1]?.[1], key);
  });
  await editAll(visit, { hasMacros: false });
  await visit.call('layout.load', file);
  assertHolds(visit, before);
}

async function move(visit: Visit): Promise<void> {
  const { keyboard, row } = visit;
  const macro = keyboard.playMacro(0);
  const { notes } = await visit.call('layout.load', { ...OTHER_LAYOUT, move: true });
  const keys = [1, 2].map((col) => keyboard.keycodeAt(0, 0, col));
  assert.deepEqual(keys, [KC_F13, layerKeyOf(row)]);
  const isTold = notes.some(({ message }) => /macro/i.test(message));
  assert.ok(keyboard.playMacro(0) !== macro || isTold, 'The macros stayed behind without a word');
}

async function names(visit: Visit): Promise<void> {
  const before = visit.keyboard.eeprom();
  await visit.call('names.set', { kind: 'layers', index: 1, name: 'Arrows' });
  assert.match((await visit.call('layout.save', {})).text, /"Arrows"/);
  assertHolds(visit, before);
}

async function recipes(visit: Visit): Promise<void> {
  const { stamp } = await visit.call('recipes.preview', { recipe: 'colemak' });
  await visit.call('recipes.apply', { recipe: 'colemak', stamp });
  assert.equal(visit.keyboard.keycodeAt(0, 0, 3), KC_F);
}

/** The first event of a lease lists the switches that are closed. */
async function tester(visit: Visit) {
  const { client, keyboard } = visit;
  const lease = keyboard.board.productId;
  const listeners: (() => void)[] = [];
  const seen = new Promise<readonly string[] | KeywrightError>((resolve) =>
    listeners.push(
      client.on('matrix.changed', (event) => event.lease === lease && resolve(event.down)),
      client.on('matrix.ended', (event) => {
        if (event.lease === lease) resolve(new KeywrightError(event.problem));
      }),
    ),
  );
  keyboard.press(2, 9);
  try {
    await visit.call('matrix.watch', { lease });
    const down = await seen;
    if (down instanceof KeywrightError) throw down;
    if (down.length === 0) return EMPTY_MATRIX.code;
    assert.deepEqual(down, ['2,9']);
  } finally {
    keyboard.release(2, 9);
    for (const stop of listeners) stop();
    await client.call('matrix.release', { lease });
  }
}

/** A test can be recorded for any keyboard, since key events need no firmware. */
export async function kiosk(visit: Visit) {
  const { client, keyboard } = visit;
  const before = keyboard.eeprom();
  await client.call('kiosk.record', { test: finishedTest({ usbIds: visit.id }) });
  await assert.rejects(remap(visit), { code: 'not-allowed' });
  return tester(visit).finally(() => assertHolds(visit, before));
}

/** In the order in which they are run. A kiosk is a hub of its own. */
export const CHECKS: Record<Exclude<FeatureName, 'kiosk'>, Check> = {
  remap: (visit) => remap(visit).then(() => placeLayerKey(visit)),
  ...{ knobs, macros, lighting, options, recipes, names, undo },
  ...{ history, reflash, profiles, files, links, move, tester },
};
