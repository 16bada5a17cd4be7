import { expect, test } from 'vitest';
import {
  formatKeycode,
  type Numbering,
  NUMBERINGS,
  parseKeycode,
} from '../../../protocol/keycodes';
import texts from '../../../public/locales/en/builder.json';
import { sharedHold } from './holds';
import { outcomeOf, outcomeOfHolds } from './outcome';
import { BLANK, type Fields } from './fields';

const parsed = (codes: string, numbering: Numbering = 12) =>
  codes.split(' ').map((code) => parseKeycode(code, numbering));

test.each(NUMBERINGS)(
  'several keys get a hold and keep their taps, in numbering %s',
  (numbering) => {
    const keys = parsed('KC_A LT(1,KC_S) LALT_T(KC_D)', numbering);
    const codesFor = (hold: Partial<Fields>) => {
      const outcome = outcomeOfHolds({ ...BLANK, ...hold }, keys, numbering);
      return 'values' in outcome && outcome.values.map((key) => formatKeycode(key, numbering));
    };
    expect(codesFor({ layer: 2 })).toEqual(['LT(2,KC_A)', 'LT(2,KC_S)', 'LT(2,KC_D)']);
    expect(codesFor({ mods: [0] })).toEqual([...'ASD'].map((key) => `MT(MOD_LCTL,KC_${key})`));
    expect(codesFor({})).toEqual(['KC_A', 'KC_S', 'KC_D']);
  },
);

test('keys without room for a hold are named, and none is built', () => {
  const unfit = parsed('MO(1) C(KC_C) KC_NO KC_TRNS MACRO(0)');
  expect(outcomeOfHolds({ ...BLANK, mods: [0] }, [0x04, ...unfit], 12)).toEqual({
    status: 'refused',
    reason: 'noHolds',
    keys: unfit,
  });
});

test('the builder opens on the hold that the keys share', () => {
  expect(sharedHold(parsed('LT(2,KC_A) LT(2,KC_S)'), 12)).toEqual({ ...BLANK, layer: 2 });
  expect(sharedHold(parsed('LT(2,KC_A) KC_S'), 12)).toEqual(BLANK);
  expect(outcomeOfHolds(BLANK, parsed('KC_A KC_S'), 12).status).toBe('incomplete');
});

test.each<[string, Partial<Fields>, Numbering]>([
  ['tooMuch', { key: 0x04, mods: [0], layer: 1 }, 12],
  ['noHold', { key: 0x021e, layer: 1 }, 12],
  ['noShortcut', { mode: 'shortcut', key: 0x5221, mods: [0] }, 12],
  ['layerTooHigh', { key: 0x04, layer: 16 }, 12],
  ['mixedSides', { mode: 'shortcut', key: 0x021e, mods: [0], isRightHand: true }, 12],
  ['leftOnly', { mods: [0], isRightHand: true, layer: 1 }, 9],
])('the refusal %s has words of its own', (reason, choices, numbering) => {
  expect(outcomeOf({ ...BLANK, ...choices }, numbering)).toMatchObject({ reason });
  expect(texts.refused).toHaveProperty(reason, expect.not.stringMatching(/KC_|MOD_|keycode/));
});
