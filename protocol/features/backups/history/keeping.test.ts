import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { layerOf, viaFile } from '../../../../tests/support/backups';
import {
  elapse,
  fixture,
  settle,
  useFakeClock,
  virtualKeyboard,
} from '../../../../tests/support/hub';
import { control, LIT_KEYS, menu } from '../../../../tests/support/menus';
import { elsewhere, macrosOn, openPad, type Pad, reflash } from '../../../../tests/support/visits';
import type { VirtualKeyboard } from '../../../virtual/keyboard';
import { EDITING_PAUSE_MS } from './recorder';

const BOARD = { layers: 1, macroCount: 2, macroBufferSize: 64 };
const KINDS = [
  'key',
  'macro',
  'load',
  'take',
  'name',
  'pause',
  'swap',
  'reflash',
  'elsewhere',
  'clock',
] as const;
const steps = fc.array(fc.tuple(fc.constantFrom(...KINDS), fc.nat(5)), {
  minLength: 10,
  maxLength: 40,
});

const letter = (at: number) => `KC_${'ABCDEF'[at]}`;
const heldBy = (keyboard: VirtualKeyboard) =>
  [0, 1, 2]
    .map((col) => keyboard.keycodeAt(0, 0, col))
    .map((value) => (value === 0 ? 'KC_NO' : letter(value - 4)))
    .concat(macrosOn(keyboard, 2));

test('whatever was seen can be had back, through twins, reflashes and clock jumps', async () => {
  useFakeClock();
  const property = fc.asyncProperty(steps, fc.boolean(), async (story, hasSerials) => {
    const twins = ['A17', 'B28'].map((serial) =>
      virtualKeyboard({ ...BOARD, serialNumber: hasSerials ? serial : undefined }),
    );
    let pad: Pad = await openPad({ keyboard: twins[0] });
    /** Oldest first. A run of edits holds the steps on its way too, but for the keys it set later. */
    const seen: { layout: string[]; isWhole: boolean }[] = [];
    const promised = new Map<string, { name?: string; isKept: boolean }>();

    async function reconnect(change: (keyboard: VirtualKeyboard) => unknown): Promise<void> {
      await settle(pad.hub.stop());
      change(twins[0]!);
      pad = await openPad({ keyboard: twins[0], store: pad.store });
    }

    const actions: Record<(typeof KINDS)[number], (value: number, at: number) => unknown> = {
      key: (value, at) => settle(pad.setKey(0, at % 3, letter(value))),
      macro: (value, at) => settle(pad.setMacro(value % 2, `m${at}`)),
      load: (value) =>
        settle(pad.load(viaFile({ layers: [layerOf(letter(value))], macros: ['', ''] }))),
      take: () => settle(pad.take()),
      name: (_, at) =>
        pad.client.call('history.rename', { id: pad.state().history!.latestId!, name: `${at}` }),
      pause: () => elapse(EDITING_PAUSE_MS + 100),
      swap: () => reconnect(() => twins.reverse()),
      reflash: () => reconnect(reflash),
      elsewhere: (value) =>
        reconnect((keyboard) => elsewhere(keyboard, `05 00 00 01 00 0${value + 4}`)),
      clock: (value) => vi.setSystemTime(Date.UTC(1980 + 20 * value, value)),
    };

    seen.push({ layout: heldBy(pad.keyboard), isWhole: true });
    for (const [at, [kind, value]] of story.entries()) {
      if (!['key', 'clock'].includes(kind)) seen.at(-1)!.isWhole = true;
      await actions[kind](value, at);
      const isNews = kind !== 'clock' && kind !== 'key';
      if (kind !== 'clock') seen.push({ layout: heldBy(pad.keyboard), isWhole: isNews });
      const entries = new Map((await pad.list()).map((entry) => [entry.id, entry]));
      for (const [id, { name, isKept }] of promised) {
        const entry = entries.get(id);
        expect(entry, 'No snapshot goes away').toBeDefined();
        if (isKept) expect(entry?.isKept).toBe(true);
        if (name && kind !== 'name') expect(entry?.name).toBe(name);
      }
      for (const entry of entries.values()) promised.set(entry.id, entry);
    }
    seen.at(-1)!.isWhole = true;

    const files = await Promise.all(
      (await pad.list()).toReversed().map(({ id }) => pad.exported(id)),
    );
    const layouts = files.map(({ layers, macros }) => [...layers[0].slice(0, 3), ...macros]);
    for (const [at, { layout, isWhole }] of seen.entries()) {
      if (isWhole) expect(layouts).toContainEqual(layout);
      const set = layout.findIndex((value, place) => value !== seen[at - 1]?.layout[place]);
      if (set >= 0) expect(layouts.map((each) => each[set])).toContain(layout[set]);
    }
    await settle(pad.hub.stop());
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a snapshot that has been listed stays as it is', async () => {
  const pad = await openPad();
  await pad.setKey(0, 0, 'KC_A');
  const [listed] = await pad.list();
  await pad.setKey(0, 1, 'KC_B');
  await pad.restore(listed!.id);
  expect(heldBy(pad.keyboard).slice(0, 2)).toEqual(['KC_A', 'KC_NO']);
});

test("a picture that is painted over at once is kept, and of a slider's steps the last", async () => {
  const menus = ['qmk_rgb_matrix', menu('Keys', control('color-palette', ['palette', 0, 9]))];
  const pad = await openPad({ definition: fixture({ menus, layouts: LIT_KEYS }) });
  const { client, id: keyboard } = pad;
  const slider = { keyboard, control: 'id_qmk_rgb_matrix_brightness' };
  for (const value of [10, 11, 12]) await client.call('menus.set', { ...slider, value });
  for (const light of [0, 1]) {
    await client.call('menus.paint', { keyboard, lights: [light], color: [40 + light, 255] });
  }
  const picture = JSON.parse((await pad.save()).text);
  await client.call('menus.paint', { keyboard, lights: [0, 1, 2], color: [9, 9] });
  const entries = await pad.list();
  expect(entries.map(({ reason }) => reason)).toEqual(['edit', 'edit', 'connect']);
  expect(await pad.exported(entries[1]!.id)).toEqual(picture);
});
