import { expect, test, vi } from 'vitest';
import { viaFile, writeIds } from '../../../tests/support/backups';
import { type RigOptions, untilLoaded, virtualKeyboard } from '../../../tests/support/hub';
import { handmadeLink, linkTo, PAD_HEADER } from '../../../tests/support/share';
import { vialPad } from '../../../tests/support/vial';
import { elsewhere, openPad, restoreOffered, verdict } from '../../../tests/support/visits';
import { readLink } from '../../formats/share/link';
import { MemoryStore } from '../../hub/memory-store';
import { type NameKind, NO_NAMES } from '../../layout/names';
import { createDemo } from '../../virtual/demos';
import { handOver } from '../handover/hand-over';
import { KIOSK_ACCESS } from '../kiosk/station';

async function open(options?: RigOptions) {
  const pad = await openPad(options);
  const { client, id: keyboard } = pad;
  return {
    ...pad,
    names: () => pad.state().names,
    name: (kind: NameKind, index: number, name: string) =>
      client.call('names.set', { keyboard, kind, index, name }),
    undo: () => client.call('edits.undo', { keyboard }),
    loadWith: (file: { fileName: string; text: string }, choices: object) =>
      client.call('layout.load', {
        keyboard,
        fileName: file.fileName,
        text: file.text,
        ...choices,
      }),
  };
}

const NAMED = { layers: ['', 'Nav'], macros: ['Email'] };

async function named(options?: RigOptions) {
  const pad = await open(options);
  await pad.setMacro(0, 'me@example.org');
  await pad.name('layers', 1, 'Nav');
  await pad.name('macros', 0, 'Email');
  return pad;
}

const fileWith = (names: unknown) =>
  viaFile({ macros: ['', ''], keywright: { version: 1, numbering: 12, names } });

test('a name is tidied, undone and redone, and never sent to the keyboard', async () => {
  const pad = await open();
  expect(await pad.name('layers', 1, '\u3000 Nav\t keys \r\n')).toEqual({ name: 'Nav keys' });
  await pad.name('layers', 1, 'Nav keys');
  await pad.name('layers', 2, '123');
  await pad.undo();
  await pad.undo();
  expect([pad.names(), pad.state().edits?.undo]).toEqual([NO_NAMES, undefined]);
  await pad.client.call('edits.redo', { keyboard: pad.id });
  expect(pad.names()?.layers).toEqual(['', 'Nav keys']);
  expect([writeIds(pad.keyboard), verdict(pad.state().history!)]).toEqual([[], 'none']);
});

test('a name that will not do is refused, and changes nothing', async () => {
  const pad = await named();
  for (const [kind, index, name, code] of [
    ['layers', 2, 'x'.repeat(25), 'name-long'],
    ['layers', 2, '\u001b[2J', 'name-control'],
    ['layers', 2, 'a\u202eb', 'name-control'],
    ['layers', 2, '３', 'name-number'],
    ['layers', 2, 'ｎａｖ', 'layers-name-taken'],
    ['layers', 4, 'Far', 'no-such-layer'],
    ['macros', 99, 'Far', 'no-such-macro'],
  ] as const) {
    await expect(pad.name(kind, index, name)).rejects.toMatchObject({ code });
  }
  vi.spyOn(pad.store, 'write').mockRejectedValue(new Error('The disk is full'));
  await expect(pad.name('layers', 2, 'Sym')).rejects.toMatchObject({ code: 'names-not-stored' });
  expect(pad.names()).toEqual(NAMED);
});

test.each([{ serialNumber: 'A17' }, {}, vialPad()])(
  'names outlast a restart, a reflash and a restore (%#)',
  async (options) => {
    const { hub, store, keyboard, setKey } = await named(options);
    await setKey(0, 0, 'KC_Q');
    await hub.stop();
    const again = await open({ store, keyboard });
    expect([again.names(), verdict(again.state().history!)]).toEqual([NAMED, 'none']);
    await again.hub.stop();
    keyboard.wipe();
    const wiped = await open({ store, keyboard });
    await wiped.name('layers', 1, '');
    if (keyboard.vial) keyboard.vial.lock.isUnlocked = true;
    await restoreOffered(wiped);
    expect(wiped.names()).toEqual(NAMED);
  },
);

test('twins without a serial number keep their own names, in whichever order they come', async () => {
  const [first, second] = [virtualKeyboard(), virtualKeyboard()];
  elsewhere(second, '05 00 00 00 00 05');
  const pad = await named({ keyboard: first });
  pad.adapter.plug(second);
  const twin = await untilLoaded(pad.client, `${pad.id}-2`);
  expect(twin.names).toEqual(NO_NAMES);
  await pad.client.call('names.set', { keyboard: twin.id, kind: 'layers', index: 1, name: 'Game' });
  await pad.hub.stop();
  for (const [keyboard, layer] of [
    [first, 'Nav'],
    [second, 'Game'],
    [first, 'Nav'],
  ] as const) {
    const visit = await open({ store: pad.store, keyboard });
    expect(visit.names()?.layers).toEqual(['', layer]);
    await visit.hub.stop();
  }
});

test("a page's names reach the daemon, beside those that it had", async () => {
  const daemon = await named({ serialNumber: 'A17' });
  await daemon.hub.stop();
  const page = await open({ eeprom: daemon.keyboard.eeprom() });
  await page.name('layers', 2, 'Sym');
  await page.hub.stop();
  const back = await open({ store: daemon.store, keyboard: daemon.keyboard });
  await handOver(page.store, (batch) => back.client.call('history.import', batch));
  const both = { ...NAMED, layers: ['', 'Nav', 'Sym'] };
  expect([back.names(), verdict(back.state().history!)]).toEqual([both, 'none']);
  expect((await back.replug()).names).toEqual(both);
});

test('a file carries names as one edit, and one without names leaves them alone', async () => {
  const pad = await open();
  const bare = await pad.save();
  const file = await (await named()).save();
  expect(JSON.parse(file.text).keywright).toMatchObject({ version: 1, names: NAMED });
  expect((await pad.preview(file)).changes).toContainEqual({
    ...{ part: 'names', kind: 'layers', index: 1 },
    ...{ from: '', to: 'Nav' },
  });
  await pad.load(file);
  await pad.undo();
  expect(pad.names()).toEqual(NO_NAMES);
  await pad.load(file);
  for (const other of [bare, viaFile()]) await pad.load(other);
  expect(pad.names()).toEqual(NAMED);
});

test("a file's bad names are pointed out, and the rest can be loaded", async () => {
  const pad = await named();
  const file = fileWith({ layers: [' Base ', 'x'.repeat(99), 7], macros: 'none' });
  await expect(pad.load(file)).rejects.toMatchObject({ code: 'incomplete' });
  expect(pad.names()).toEqual(NAMED);
  const { notes } = await pad.load(file, true);
  expect(notes.map(({ message }) => message).join()).toMatch(
    /name of layer 1.*24 characters.*names\.layers\[2\].*names\.macros/,
  );
  expect(pad.names()).toEqual({ ...NAMED, layers: ['Base', 'Nav'] });
});

test.each([
  ['names', ['Base', 'Nav'], ['Email']],
  ['keys', ['Base', 'Nav'], []],
  ['macros', [], ['Email']],
  ['layer:1', ['', 'Nav'], []],
  ['layer:1=3', ['', '', '', 'Nav'], []],
  ['knobs', [], []],
])('--only %s takes the names of what it takes', async (only, layers, macros) => {
  const pad = await open();
  await pad.loadWith(fileWith({ layers: ['Base', 'Nav'], macros: ['Email'] }), { only });
  expect(pad.names()).toEqual({ layers, macros });
});

test('a switch of profiles brings their names, or that they have none', async () => {
  const pad = await open();
  const keyboard = pad.id;
  await pad.client.call('profiles.save', { keyboard, name: 'Plain' });
  await pad.name('layers', 1, 'Nav');
  await pad.client.call('profiles.save', { keyboard, name: 'Work' });
  await pad.client.call('profiles.use', { keyboard, profile: 'Plain' });
  expect(pad.names()).toEqual(NO_NAMES);
  await pad.client.call('profiles.use', { keyboard, profile: 'Work' });
  expect(pad.names()?.layers).toEqual(['', 'Nav']);
});

test('names move to another model with their layers and macros', async () => {
  const file = await (await named({ keyboard: createDemo('seventy-five') })).save();
  const split = await open({ keyboard: createDemo('split') });
  await split.loadWith(file, { move: true });
  expect(split.names()).toEqual(NAMED);
});

test("a private macro's name is in no snapshot or profile, and stays with the keyboard", async () => {
  const pad = await named();
  const keyboard = pad.id;
  await pad.client.call('profiles.save', { keyboard, name: 'Work' });
  await pad.client.call('history.setPrivate', { keyboard, index: 0, isPrivate: true });
  await pad.name('macros', 0, 'Bank');
  await pad.name('layers', 0, 'Base');
  const { id } = await pad.take();
  const files = await Promise.all((await pad.list()).map((entry) => pad.exported(entry.id)));
  const profile = await pad.client.call('profiles.export', { profile: 'Work' });
  expect(JSON.stringify([files, profile])).toMatch(/Nav/);
  expect(JSON.stringify([files, profile])).not.toMatch(/Email|Bank/);
  await pad.restore(id);
  expect((await pad.replug()).names?.macros).toEqual(['Bank']);
});

test("a link, a file without macros and a kiosk have no macro's name", async () => {
  const pad = await named({ serialNumber: 'A17' });
  expect((await pad.save(false)).text).not.toContain('Email');
  const link = linkTo(JSON.parse((await pad.save()).text));
  expect(readLink('', link).keywright).toHaveProperty('names', { layers: ['', 'Nav'] });
  const keywright = { ...PAD_HEADER.keywright, names: { macros: ['Harmless'] } };
  const strangers = handmadeLink(JSON.stringify({ ...PAD_HEADER, keywright }));
  expect(JSON.stringify(readLink('', strangers))).not.toContain('Harmless');
  await pad.name('layers', 1, 'Other');
  await pad.load({ fileName: 'link', text: link });
  expect(pad.names()).toEqual(NAMED);

  await pad.hub.stop();
  const kiosk = await open({ store: pad.store, keyboard: pad.keyboard, allow: KIOSK_ACCESS });
  const listed = await kiosk.client.call('names.list', { keyboard: kiosk.id });
  expect(listed).toEqual({ ...NAMED, macros: [] });
  expect(JSON.stringify(kiosk.client.state)).not.toContain('Email');
});

test('an opened file has names of its own, which are saved and outlast a restart', async () => {
  const store = new MemoryStore();
  const { client, hub, save, names } = await named({ store });
  const { fileName, text } = await save();
  const { keyboard = '' } = await client.call('files.open', { fileName, text });
  expect(await untilLoaded(client, keyboard)).toMatchObject({
    names: NAMED,
    file: { isUnsaved: false },
  });
  await client.call('names.set', { keyboard, kind: 'layers', index: 1, name: 'Arrows' });
  expect(names()).toEqual(NAMED);
  await hub.stop();

  const next = (await open({ store })).client;
  await next.call('files.restore', {});
  const renamed = { ...NAMED, layers: ['', 'Arrows'] };
  expect(await untilLoaded(next, keyboard)).toMatchObject({
    names: renamed,
    file: { isUnsaved: true },
  });
  const saved = await next.call('layout.save', { keyboard });
  expect(JSON.parse(saved.text).keywright.names).toEqual(renamed);
});
