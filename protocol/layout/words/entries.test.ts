import { expect, test } from 'vitest';
import { BLANK, type EntryKind, entryOf } from '../entries';
import { describeChange } from './entries';
import { phrases } from './problems';
import { keyLabel, type Wording } from './wording';

const wording: Wording = {
  say: (phrase, params) => phrases.problem(phrase, params).message,
  context: { numbering: 12 },
  layerCount: 4,
};

// prettier-ignore
test.each<[EntryKind, number[], string]>([
  ['tapDances', [0x29, 0x5221, 0x0106, 0, 180], 'Tap: Escape · Hold: "hold layer 1" · Double tap: Ctrl + C. It waits 180 ms for the next tap.'],
  ['tapDances', [0, 0, 0, 0, 175], 'Not used. It is stored differently, to the same effect.'],
  ['combos', [0x220d, 0x0e, 0, 0x04, 0x021e], 'J (Shift when held) + K together type !'],
  ['combos', [0, 0, 0, 0, 0x7700], 'No keys are chosen to type macro 0'],
  ['keyOverrides', [0x412a, 0x4c, 0x0f, 0x02, 0, 0x02, 0x87], 'Left Shift + Backspace (layer 1 when held) types Delete, on all layers'],
  ['keyOverrides', [0x0b, 0, 0x05, 0x55, 0x28, 0x11, 0x0f], '(Ctrl or Alt) + H types nothing, on layers 0, 2. Not while right Shift or left Win is held. The computer still sees Alt. Switched off.'],
  ['keyOverrides', [0, 0x04, 0x02, 0x11, 0, 0x11, 0xa6], 'Ctrl types A, on layer 1. Pressing the key last does not start it. It goes on while other keys are pressed.'],
  ['altRepeatKeys', [0x011d, 0x011c, 0x22, 0x0a], 'After Ctrl + Z, Alternate Repeat types Ctrl + Y, and the other way round. Also if Shift was held. Left and right modifiers are told apart.'],
  ['altRepeatKeys', [0, 0x2c, 0, 0x09], 'After any key that has no rule, Alternate Repeat types Space'],
])('%s %j reads as a sentence', (kind, values, to) => {
  expect(describeChange(kind, BLANK[kind], entryOf(kind, values), wording)).toEqual({ from: 'Not used', to });
});

test('keys that share a name are told apart by their codes', () => {
  const typing = (output: number) => entryOf('combos', [0x04, 0x05, 0, 0, output]);
  const { from, to } = describeChange('combos', typing(0x021e), typing(0x121e), wording);
  expect(from).toBe('KC_A + KC_B together type S(KC_1)');
  expect(to).toBe('KC_A + KC_B together type RSFT(KC_1)');
});

test.each([
  [0x0001, 'Transparent'],
  [0x0029, 'Escape'],
  [0x0234, '"'],
  [0x5221, 'Hold layer 1'],
  [0x5022, 'Hold layer 1 + Shift'],
  [0x5702, 'Tap dance 2'],
])('keycode %i is labelled in the words of the sentences', (value, label) => {
  expect(keyLabel(value, wording)).toBe(label);
});
