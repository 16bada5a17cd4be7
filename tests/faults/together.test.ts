import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../daemon/store/database';
import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { fromHex } from '../../protocol/virtual/test-board';
import { driver, padWithMenu, viaFile } from '../support/backups';
import { cleanUp, tempFolder } from '../support/cli';
import { connect, settle, useFakeClock, virtualKeyboard } from '../support/hub';

afterAll(cleanUp);

/** Acts just before the keyboard takes the first request that starts with `start`. */
function before(keyboard: VirtualKeyboard, start: number[], act: () => void) {
  const receive = keyboard.receive.bind(keyboard);
  keyboard.receive = (report) => {
    if (start.every((byte, at) => report[at] === byte)) {
      keyboard.receive = receive;
      act();
    }
    receive(report);
  };
}

test('a twin with the old macros does not use up the journal of a cut-off save', async () => {
  const pad = driver(await connect());
  await pad.setMacro(0, 'a'.repeat(60));
  await pad.setMacro(1, 'second');
  const twin = virtualKeyboard({ eeprom: pad.keyboard.eeprom() });
  before(pad.keyboard, [0x0f, 0, 0], () => pad.keyboard.faults.unplugAfter(1));
  await expect(pad.setMacro(0, 'b')).rejects.toThrow('unplugged');
  await pad.unplug();

  pad.adapter.plug(twin);
  await pad.loaded();
  pad.adapter.unplug(twin);

  expect((await pad.replug()).macros).toMatchObject({ value: { isDamaged: false } });
  expect(String.fromCharCode(...pad.keyboard.macroBuffer()).split('\0', 2)).toEqual([
    'b',
    'second',
  ]);
});

async function padOnDisk() {
  const folder = tempFolder();
  const database = await openDatabase(folder);
  onTestFinished(() => database.close());
  const pad = driver(await connect({ store: database.store }));
  await pad.client.call('history.chooseMacros', { choice: 'omit' });
  const filesWith = (text: string) =>
    readdirSync(folder).filter((name) => {
      const bytes = readFileSync(join(folder, name));
      return bytes.includes(text) || bytes.includes(Buffer.from(text).toString('hex'));
    });
  return { ...pad, filesWith };
}

test('a saved macro is in no file of a user who opted out', async () => {
  const pad = await padOnDisk();
  await pad.setMacro(0, 'hunter2');
  expect(pad.filesWith('Test Pad')).not.toEqual([]);
  expect(pad.filesWith('hunter2')).toEqual([]);
});

test('the macros of a cut-off load are in no file once another load has replaced it', async () => {
  const pad = await padOnDisk();
  before(pad.keyboard, [0x05], () => pad.keyboard.faults.unplugAfter(1, { applied: false }));
  await expect(pad.load(viaFile({ macros: ['hunter2'] }))).rejects.toThrow('cut off');
  await pad.replug();
  expect(pad.filesWith('hunter2')).not.toEqual([]);
  await pad.load(viaFile());
  expect(pad.filesWith('hunter2')).toEqual([]);
});

test('a value that was set but not saved when the link failed survives the next unplug', async () => {
  useFakeClock();
  const { client, id, keyboard, loaded } = await connect({ definition: padWithMenu() });
  const set = () => settle(client.call('menus.set', { keyboard: id, control: 'term', value: 70 }));
  before(keyboard, [0x09], () => (keyboard.faults.asleep = true));
  await expect(set()).rejects.toThrow('not answering');
  keyboard.faults.clear();
  await settle(client.until(({ keyboards }) => keyboards[id]?.status === 'ready' || undefined));
  await settle(loaded());
  await set();
  expect(keyboard.customValue([0, 3], 'saved')).toEqual([70]);
});

test("a vendor's reset button leaves the layout in history, and no old key on show", async () => {
  const pad = driver(await connect({ definition: padWithMenu() }));
  await pad.setKey(0, 0, 'KC_B');
  before(pad.keyboard, [0x07, 0, 5], () => pad.keyboard.answer(fromHex('06')));
  await pad.client.call('menus.press', { keyboard: pad.id, control: 'reset' });
  expect([pad.keyboard.keycodeAt(0, 0, 0), pad.state().keymap?.[0]?.[0]]).toEqual([0, 0]);
  const files = await Promise.all((await pad.list()).map(({ id }) => pad.exported(id)));
  expect(files.map(({ layers }) => layers[0][0])).toContain('KC_B');
});
