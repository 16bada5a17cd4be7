import { expect, test } from 'vitest';
import { fixture } from '../../tests/support/hub';
import { openPad, reflash, restoreOffered } from '../../tests/support/visits';
import type { Family } from './driver';
import { FAMILIES } from './families';
import { viaDialect } from './via/dialect';
import { viaDriver } from './via/driver';

/** Made up: it carries its own definition, names its own model, and has no macros. */
const madeUp: Family = {
  dialect: viaDialect,
  async detect(candidate) {
    const base = await viaDriver(candidate);
    return {
      ...base,
      model: 'madeup:0123456789abcdef',
      readDefinition: async () => fixture({ name: 'From Within' }),
      services: (context) => ({ ...base.services(context), macros: undefined }),
    };
  },
};

test('a family that is only added to the list gets remapping, history and its own definition', async () => {
  const pad = await openPad({ families: [madeUp, ...FAMILIES], bare: true });
  expect(pad.state()).toMatchObject({
    name: 'From Within',
    definition: { origin: 'keyboard' },
    capabilities: { macros: false, encoders: true },
  });
  await pad.setKey(1, 0, 'KC_B');
  await expect(pad.setMacro(0, 'a')).rejects.toMatchObject({ code: 'no-macros' });
  reflash(pad.keyboard);
  await pad.replug();
  await restoreOffered(pad);
  expect(pad.keyboard.keycodeAt(1, 0, 0)).toBe(5);
  const { entries } = await pad.client.call('history.list', { model: pad.state().model });
  expect(entries).toEqual(await pad.list());
  expect(new Set(entries.map(({ model }) => model))).toEqual(new Set(['madeup:0123456789abcdef']));
});
