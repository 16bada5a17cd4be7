import { expect, test } from 'vitest';
import { layerOf, viaFile } from '../../../../tests/support/backups';
import { fixture, fixtureSource, virtualKeyboard } from '../../../../tests/support/hub';
import {
  computer,
  elsewhere,
  openPad,
  type Pad,
  reflash,
  verdict,
} from '../../../../tests/support/visits';

const LIT = { definition: fixture({ menus: ['qmk_rgb_matrix'] }) };
const setValue = ({ client, id }: Pad, control: string, value: number) =>
  client.call('menus.set', { keyboard: id, control, value });
const lightsOff = (pad: Pad) => setValue(pad, 'id_qmk_rgb_matrix_effect', 0);
const LIGHTS_ON = ['07 03 02 01', '09 03'];

test('old firmware, which hides that we turned its lights off, has not changed', async () => {
  const keyboard = virtualKeyboard({ definition: fixture({ lighting: 'qmk_rgblight' }) });
  const visit = computer();
  await visit(keyboard, (pad) => setValue(pad, 'id_qmk_rgblight_effect', 0));
  expect(verdict(await visit(keyboard))).toBe('none');
});

test('a macro buffer that has no room for the ends of its empty macros is no reflash', async () => {
  const [visit, keyboard] = [computer(), virtualKeyboard({ macroCount: 4, macroBufferSize: 6 })];
  elsewhere(keyboard, '0f 00 00 06 61 61 61 61 61 00');
  await visit(keyboard);
  expect(verdict(await visit(keyboard))).toBe('none');
});

test('a definition with another matrix is no reflash, and one that follows is', async () => {
  const pad = await openPad();
  await pad.load(viaFile({ layers: [layerOf('KC_A', 'KC_B', 'KC_C', 'KC_D'), layerOf('KC_E')] }));
  for (const cols of [4, 3]) {
    const text = fixtureSource({ matrix: { rows: 2, cols } });
    await pad.client.call('definitions.addDraft', { fileName: 'a.json', text, keyboard: pad.id });
    const { definition, history } = await pad.loaded();
    expect([definition.definition.matrix.cols, verdict(history!)]).toEqual([cols, 'none']);
  }
  reflash(pad.keyboard);
  expect(verdict((await pad.replug()).history!)).toBe('wiped');
});

test('a key that turns the lights back on is no reflash of a keyboard that stayed connected', async () => {
  const pad = await openPad(LIT);
  await lightsOff(pad);
  elsewhere(pad.keyboard, ...LIGHTS_ON);
  await pad.save();
  expect(verdict(pad.state().history!)).toBe('lighting');
});

test('nor is it one of a keyboard that still has the macros that it came with', async () => {
  const [visit, keyboard] = [computer(), virtualKeyboard(LIT)];
  elsewhere(keyboard, '0f 00 00 01 61');
  await visit(keyboard, lightsOff);
  elsewhere(keyboard, ...LIGHTS_ON);
  expect(verdict(await visit(keyboard))).toBe('lighting');
});

test('after a bootloader that did not start, a lighting key is no reflash', async () => {
  const [visit, keyboard] = [computer(), virtualKeyboard(LIT)];
  await visit(keyboard, async (pad) => {
    await pad.setKey(0, 0, 'KC_A');
    const jump = pad.client.call('debug.jumpToBootloader', { keyboard: pad.id });
    await expect(jump).rejects.toMatchObject({ code: 'jump-refused' });
  });
  await visit(keyboard);
  elsewhere(keyboard, '07 03 01 20', '09 03');
  expect(verdict(await visit(keyboard))).toBe('lighting');
});
