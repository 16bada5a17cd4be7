import { expect, test } from 'vitest';
import { hostOf } from '../../../protocol/host-layouts';
import { NUMBERINGS, parseKeycode } from '../../../protocol/keycodes';
import { createDemo } from '../../../protocol/virtual/demos';
import { connect } from '../../../tests/support/hub';
import { boundsOfKeys } from '../../keyboard/model';
import { eventCodeOf } from '../../keycodes/event-codes';
import { STANDARDS } from '../../settings/tester';
import { ownBoard } from './board';
import { hertzOf, noteOf, positionsOf } from './notes';
import { SIZES, standardBoard } from './standard-boards';

test('full-size pictures have 104, 105 and 108 keys', () => {
  expect(STANDARDS.map((standard) => standardBoard(standard, 'full').keys.length)).toEqual([
    104, 105, 108,
  ]);
});

test.each(STANDARDS)(
  'every %s size has its width, and a legend and a code for each key',
  (standard) => {
    const boards = SIZES.map((size) => standardBoard(standard, size));
    expect(boards.map(({ picture }) => boundsOfKeys(picture).w)).toEqual([22.5, 18.25, 16, 16, 15]);
    for (const { keys } of boards) {
      expect(keys.filter(({ legend }) => !legend.label)).toEqual([]);
      expect(new Set(keys.map(({ signal }) => signal)).size).toBe(keys.length);
    }
  },
);

test("legends follow the computer's layout, and the caps keep their colours", () => {
  const german = standardBoard('ISO', 'full', hostOf('german')!.legends);
  const labelOf = (code: string) => german.keys.find(({ signal }) => signal === code)!.legend.label;
  const codes = ['KeyY', 'Semicolon', 'IntlBackslash', 'Enter'];
  expect(codes.map(labelOf)).toEqual(['Z', 'Ö', '<', 'Enter']);
  expect(german.picture).toEqual(standardBoard('ISO', 'full').picture);
});

test.each([
  ['KC_Z', 'KeyZ'],
  ['KC_NUHS', 'Backslash'],
  ['KC_APP', 'ContextMenu'],
  ['KC_F24', 'F24'],
  ['KC_INT3', 'IntlYen'],
  ['KC_MPLY', 'MediaPlayPause'],
  ['KC_RGUI', 'MetaRight'],
  ['QK_GESC', 'Escape'],
  ['LT(1,KC_SPC)', 'Space'],
  ['LCTL_T(KC_ESC)', 'Escape'],
  ['MO(1)', undefined],
  ['KC_NO', undefined],
  ['LCTL(KC_C)', undefined],
])('%s sends %s', (name, code) => {
  for (const numbering of NUMBERINGS)
    expect(eventCodeOf(parseKeycode(name, numbering), numbering)).toBe(code);
});

test('notes follow the rows from the bottom up', () => {
  const { keys, picture } = standardBoard('ANSI', 'full');
  const positions = positionsOf(picture);
  const notes = (mode: 'WickiHayden' | 'Chromatic', transpose: number) =>
    ['ControlLeft', 'KeyZ', 'KeyS', 'Tab', 'Digit1'].map((code) =>
      noteOf(positions.get(keys.find(({ signal }) => signal === code)!.key)!, { mode, transpose }),
    );
  expect(notes('WickiHayden', 0)).toEqual([54, 55, 62, 63, 70]);
  expect(notes('Chromatic', -2)).toEqual([55, 59, 65, 69, 75]);
  expect(hertzOf(81)).toBe(880);
});

test.each([
  ['mac', undefined],
  ['windows', 'F3'],
] as const)('with the switch on %s, the key above 3 sends %s', async (side, signal) => {
  const keyboard = createDemo('keychron');
  keyboard.keychron!.moveSwitch(side);
  const state = (await connect({ keyboard })).state();
  const { keys } = ownBoard(state, state.definition.definition.layouts.keys);
  expect(keys.find(({ key }) => key.row === 0 && key.col === 3)!.signal).toBe(signal);
});
