// Each edit writes a value that its keyboard does not hold yet, and checks the keyboard's own bytes.
import assert from 'node:assert/strict';
import { brightnessOf, layerKeyOf } from './keyboards';
import type { Visit } from './visit';

const KC_A = 4;

/** A letter's keycode, which is the same in every numbering. */
const nextLetter = (visit: Visit): number => KC_A + (++visit.edits % 26);

export async function remap(visit: Visit): Promise<void> {
  const keycode = nextLetter(visit);
  await visit.call('keymap.set', { layer: 1, row: 0, col: 1, keycode });
  assert.equal(visit.keyboard.keycodeAt(1, 0, 1), keycode);
}

export async function placeLayerKey(visit: Visit): Promise<void> {
  await visit.call('keymap.set', { layer: 0, row: 3, col: 3, keycode: 'MO(1)' });
  assert.equal(visit.keyboard.keycodeAt(0, 3, 3), layerKeyOf(visit.row));
}

export async function knobs(visit: Visit): Promise<void> {
  const keycode = nextLetter(visit);
  await visit.call('encoders.set', { layer: 1, encoder: 0, clockwise: true, keycode });
  assert.equal(visit.keyboard.encoderAt(1, 0, true), keycode);
}

export async function macros(visit: Visit): Promise<void> {
  const keycode = nextLetter(visit);
  const script = String.fromCharCode('a'.charCodeAt(0) + keycode - KC_A);
  await visit.call('macros.set', { index: 1, script: `${script}{KC_ENT}` });
  const usage = keycode.toString(16).padStart(2, '0');
  assert.equal(visit.keyboard.playMacro(1), `+${usage} -${usage} +28 -28`);
}

export async function lighting(visit: Visit): Promise<void> {
  const value = 20 + ++visit.edits;
  await visit.call('menus.set', { control: brightnessOf(visit.keyboard).control, value });
  assert.equal(brightnessOf(visit.keyboard).saved, value);
}

export async function options(visit: Visit): Promise<void> {
  const choice = 1 - visit.keyboard.layoutOptions();
  await visit.call('layoutOptions.set', { option: 0, choice });
  assert.equal(visit.keyboard.layoutOptions(), choice);
}

/** What only some families have. The features that keep a layout must keep these too. */
async function editFamilyParts(visit: Visit): Promise<void> {
  const { keychron, board } = visit.keyboard;
  const step = ++visit.edits;
  const keys = [{ row: 1, col: 1 }];
  const changing = async (call: () => Promise<unknown>): Promise<void> => {
    const before = visit.keyboard.eeprom();
    await call();
    assert.notDeepEqual(visit.keyboard.eeprom(), before, `Nothing was stored by ${call}`);
  };
  if (board.vial?.tapDances) {
    await changing(() => visit.call('tapDances.set', { index: 0, tap: KC_A, termMs: 300 + step }));
    await changing(() => visit.call('qmkSettings.set', { setting: 'tappingTerm', value: step }));
  }
  if (keychron?.analog || board.config?.actuation) {
    await changing(() => visit.call('actuation.setAp', { keys, ap: (5 + (step % 13)) / 10 }));
  }
  if (keychron?.colors) {
    await changing(() => visit.call('keyColors.paint', { keys, color: [step, 200] }));
    const sleep = { setting: 'sleepSeconds', value: 100 + step };
    await changing(() => visit.call('deviceSettings.set', sleep));
  }
}

/** Changes every part that this keyboard lets one change. */
export async function editAll(visit: Visit, { hasMacros = true } = {}): Promise<void> {
  await remap(visit);
  if (visit.works('knobs')) await knobs(visit);
  if (visit.works('macros') && hasMacros) await macros(visit);
  if (visit.works('lighting')) await lighting(visit);
  if (visit.works('options')) await options(visit);
  await editFamilyParts(visit);
}
