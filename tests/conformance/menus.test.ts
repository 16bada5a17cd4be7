import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { allMenus, controlsOf } from '../../protocol/definitions/menus/model';
import type { Definition, DefinitionVersion } from '../../protocol/definitions/types';
import { fixture, startRig } from '../support/hub-rig';
import { builtDefinitions } from '../support/real-definitions';
import { hasSharedData, sharedPath } from '../support/shared-data';

// What is expected comes from the files alone, by code that shares nothing with the product.

const builtin = () => JSON.parse(readFileSync(sharedPath('definitions', 'builtin.json'), 'utf8'));
const hex = (bytes: Iterable<number>) =>
  Buffer.from([...bytes])
    .toString('hex')
    .replace(/(00)+$/, '');

interface Raw {
  type: string;
  label: string;
  content: [string, ...number[]];
  options?: any[];
  constraints?: unknown[];
  /** The `showIf` of the control and of all around it. */
  rules: string[];
}

function rawControls(item: any, commonMenus: any, outer: string[] = []): Raw[] {
  if (typeof item === 'string') return rawControls({ content: commonMenus[item] }, commonMenus);
  const rules = item.showIf ? [...outer, item.showIf] : outer;
  if (item.type) return [{ ...item, rules }];
  return item.content.flatMap((child: any) => rawControls(child, commonMenus, rules));
}

/** The catalog's rules about firmware versions are all one comparison. */
function appliesTo(version: number, { rules }: Raw): boolean {
  return rules.every((rule) => {
    const [, operator, bound] = /^\{id_firmware_version\} (<|>=) (\d+)$/.exec(rule) ?? [];
    return !operator || version < Number(bound) === (operator === '<');
  });
}

/** A value to give the control, with the bytes that must follow its own. */
function trial({ type, options, constraints }: Raw): [unknown, number[]] {
  const word = (value: number) => [value >> 8, value & 0xff];
  if (type === 'color')
    return [
      [12, 34],
      [12, 34],
    ];
  if (type === 'keycode') return [0x1234, [0x12, 0x34]];
  if (type === 'toggle') return [true, [options?.[1] ?? 1].flat()];
  if (type === 'dropdown') {
    const last = options!.at(-1);
    const value = typeof last === 'string' ? options!.length - 1 : last[1];
    return [value, [value]];
  }
  const [min, max] = options as [number, number];
  const value = constraints ? (min + max) >> 1 : max - 1;
  return [value, max > 255 ? word(value) : [value]];
}

/** Many boards have the very same menus; each set of them is tried once. */
function distinct(version: DefinitionVersion): { file: string; fields: Partial<Definition> }[] {
  const found = new Map<string, { file: string; fields: Partial<Definition> }>();
  for (const { file, built } of builtDefinitions().filter((each) => each.version === version)) {
    const fields = version === 'v3' ? { menus: built.menus } : { lighting: built.lighting };
    found.set(JSON.stringify(fields), { file, fields });
  }
  return [...found.values()];
}

/** A button has the whole keyboard read, before and after it. */
const READS = [0x02, 0x08, 0x0c, 0x0d, 0x0e, 0x12, 0x14];

async function withKeyboard(
  fields: object,
  firmwareVersion: number,
  use: (
    send: (control: string, value?: unknown) => Promise<string[]>,
    held: (address: number[]) => number[] | undefined,
  ) => Promise<void>,
) {
  const rig = await startRig({ definition: fixture(fields), firmwareVersion, macroBufferSize: 28 });
  const { client, keyboard, id } = rig;
  try {
    expect(Object.values((await rig.loaded()).menuValues!)).not.toContain(null);
    await use(
      async (control, value: any) => {
        keyboard.clearRequests();
        if (value === undefined) await client.call('menus.press', { keyboard: id, control });
        else await client.call('menus.set', { keyboard: id, control, value });
        return keyboard.requests.filter(([command]) => !READS.includes(command!)).map(hex);
      },
      (address) => keyboard.customValue(address),
    );
    expect(rig.errors()).toEqual([]);
  } finally {
    await rig.hub.stop();
    // One test goes through hundreds of keyboards, and Vitest must read its messages meanwhile.
    await setImmediate();
  }
}

describe.skipIf(!hasSharedData)('the menus of the real definitions', () => {
  test('have no fault', () => {
    const faulty = (['v2', 'v3'] as const).flatMap((version) =>
      distinct(version).filter(({ fields }) =>
        allMenus(fields, version).some(({ faults }) => faults.length > 0),
      ),
    );
    expect(faulty.map(({ file }) => file)).toEqual([]);
  });

  test('the built-in ones are as published', () => {
    for (const [name, menus] of Object.entries<any>(builtin().commonMenus)) {
      expect(allMenus({ menus: [name] }, 'v3')).toEqual(allMenus({ menus }, 'v3'));
    }
  });

  test('the lighting presets are as published', () => {
    for (const [name, preset] of Object.entries<any>(builtin().lightingPresets)) {
      const published = { lighting: { extends: name, ...preset } };
      expect(allMenus({ lighting: name }, 'v2')).toEqual(allMenus(published, 'v2'));
    }
  });

  test('every v3 control sends the bytes that its file gives', async () => {
    const { commonMenus } = builtin();
    const wrong: string[] = [];
    const tried = new Set<string>();
    let sent = 0;
    for (const { file, fields } of distinct('v3')) {
      const uses = new Map<string, number>();
      const left = new Map<string, Raw>();
      for (const raw of rawControls({ content: fields.menus }, commonMenus)) {
        const [name] = raw.content;
        const use = uses.set(name, (uses.get(name) ?? 0) + 1).get(name);
        if (raw.type !== 'label') left.set(use === 1 ? name : `${name}#${use}`, raw);
      }
      for (const version of [99, 0, 1, 2, 3]) {
        const due = [...left].filter(([, raw]) => appliesTo(version, raw));
        if (due.length === 0) continue;
        // An effect may turn the lights off, and dark lights ignore their other values.
        due.sort(([, a], [, b]) => Number(a.type === 'dropdown') - Number(b.type === 'dropdown'));
        await withKeyboard(fields, version, async (send, held) => {
          for (const [id, raw] of due) {
            left.delete(id);
            // Thousands of controls are copies of another, down to their options and conditions.
            const control = JSON.stringify([id, version, raw]);
            if (tried.has(control)) continue;
            tried.add(control);
            const [, ...address] = raw.content;
            const isButton = raw.type === 'button';
            const [value, bytes] = isButton ? [undefined, [raw.options?.[0] ?? 1]] : trial(raw);
            const isThere = !isButton && hex(held(address)!) === hex(bytes);
            const writes = (await send(id, value)).slice(raw.constraints ? -2 : 0);
            const expected = isThere
              ? []
              : [
                  [7, ...address, ...bytes],
                  [9, address[0]!],
                ].map(hex);
            if (String(writes) !== String(expected)) wrong.push(`${file} ${id}: ${writes}`);
            if (!isThere) sent++;
          }
        });
      }
      wrong.push(...[...left.keys()].map((id) => `${file} ${id}: never tried`));
    }
    expect(wrong).toEqual([]);
    expect(sent).toBeGreaterThan(1000);
  });

  test('every v2 lighting value has a control that sends it', async () => {
    const { lightingPresets } = builtin();
    for (const { file, fields } of distinct('v2')) {
      const own: any =
        typeof fields.lighting === 'string' ? { extends: fields.lighting } : fields.lighting;
      const lighting = { ...lightingPresets[own.extends], ...own };
      const controls = allMenus(fields, 'v2').flatMap(controlsOf);
      const offered = new Set(controls.map(({ slot }) => slot.path[0]));
      // Some files claim the effect's value and name no effect to choose.
      if (
        lighting.underglowEffects.length === 0 &&
        lighting.supportedLightingValues.includes(129)
      ) {
        offered.add(129);
      }
      expect(offered, file).toEqual(new Set(lighting.supportedLightingValues));
      await withKeyboard(fields, 0, async (send) => {
        for (const { id, slot } of controls) {
          const [valueId = 0] = slot.path;
          const [value, bytes] = lightingTrial(valueId, lighting);
          const index = valueId === 23 ? [Number(/\d+/.exec(id))] : [];
          const write = hex([7, valueId, ...index, ...bytes]);
          const expected = valueId === 129 ? [write, write, '09'] : [write, '09'];
          expect(await send(id, value), `${file} ${id}`).toEqual(expected);
        }
      });
    }
  });
});

function lightingTrial(id: number, { effects, underglowEffects }: any): [unknown, number[]] {
  const same = (value: number): [number, number[]] => [value, [value]];
  if (id === 10) return same(effects.length > 2 ? effects.length - 1 : 0);
  if (id === 129) return same(underglowEffects.length - 1);
  if (id === 11 || id === 130) return same(3);
  if (id <= 7) return [true, [1]];
  if ([15, 17, 19, 21].includes(id)) return [true, [254, 254]];
  return [8, 9, 128].includes(id)
    ? same(77)
    : [
        [12, 34],
        [12, 34],
      ];
}
