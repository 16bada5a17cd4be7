import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readDefinition } from '../../protocol/definitions/check';
import { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { runCli } from '../support/cli';
import type { App } from '../support/e2e/app';
import { expect, test } from '../support/e2e/test';
import { realDefinitionText } from '../support/real-definitions';
import { hasSharedData } from '../support/shared-data';
import { hasUmockdev, startDaemonOnHidraw } from '../support/umockdev';

const Q1 = 'v3/keychron/q1/v1/ansi_knob.json';
/** Layer 1, row 2, column 3 of a 6 × 15 matrix, in the keymap buffer. */
const OFFSET = (90 + 2 * 15 + 3) * 2;

test.skip(!hasSharedData, 'The real definitions are not at hand.');

async function q1() {
  return new VirtualKeyboard({ definition: readDefinition(Q1, await realDefinitionText(Q1)) });
}

type Cable = Record<'unplug' | 'replug', () => unknown>;

async function remapAndReplug(app: App, keyboard: VirtualKeyboard, cable: Cable) {
  const before = keyboard.eeprom();
  await expect(app.page.locator('[data-key]')).toHaveCount(82);
  await app.layer(1).click();
  await app.key('2,3').click();
  await app.tab('Media').click();
  await app.keycode('KC_VOLU').click();
  await expect(app.key('2,3')).toHaveAccessibleName(/Row 2, column 3: .*\(KC_VOLU\)/);

  const stored = keyboard.answer(Uint8Array.of(0x12, 0, OFFSET, 2, ...new Uint8Array(28)));
  expect([...stored.subarray(4, 6)]).toEqual([0x00, 0xa9]);
  expect(keyboard.eeprom().filter((byte, at) => byte !== before[at])).toEqual(Uint8Array.of(0xa9));

  await cable.unplug();
  await expect(app.page.getByRole('heading', { name: 'Searching for devices...' })).toBeVisible();
  await cable.replug();
  await expect(app.key('2,3')).toHaveAccessibleName(/\(KC_VOLU\)/);
  await app.layer(0).click();
  await expect(app.key('2,3')).toHaveAccessibleName(/\(KC_NO\)/);
}

test('a key on the second layer is remapped, and is there after a replug @firefox-only @webhid-only', async ({
  app,
  rig,
}) => {
  const keyboard = await q1();
  await app.open(keyboard);
  await remapAndReplug(app, keyboard, {
    unplug: () => rig.unplug(keyboard),
    replug: () => rig.plug(keyboard),
  });
});

test('the same works with the built daemon on real node-hid', async ({ app, rig }) => {
  test.skip(!hasUmockdev, 'umockdev is not installed.');
  const { dataDir } = rig;
  const keyboard = await q1();
  writeFileSync(join(dataDir, 'q1.json'), await realDefinitionText(Q1));
  await runCli(['definitions', 'add', join(dataDir, 'q1.json'), '--data-dir', dataDir]);
  const daemon = await startDaemonOnHidraw(keyboard, keyboard.board, [], { dataDir });
  try {
    await app.page.goto(daemon.url);
    await remapAndReplug(app, keyboard, daemon);
  } finally {
    await daemon.stop();
  }
});
