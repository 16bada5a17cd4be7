import { expect, test } from 'vitest';
import { describeKeycode, parseKeycode } from '../keycodes';
import { bytesToScript, parseScript, printScript, scriptToBytes } from '../macros';
import { previewMacro } from '../macros/preview';
import { hostOf } from '.';
import { hostLayoutOf } from './layout';
import { nameHostLayouts } from './names';
import { LEVELS } from './table';

const format = { numbering: 12, hasDelays: true } as const;
const contextOf = (id: string) => ({
  ...format,
  host: hostOf(id)!.legends,
  layerCount: 4,
  macroCount: 0,
  lightingModules: [],
});

function store(id: string, shown: string) {
  const host = hostOf(id)!;
  const { steps, faults } = parseScript(shown, format, host.canType);
  expect(faults).toEqual([]);
  return bytesToScript(scriptToBytes(printScript(host.toKeyboard(steps), format), format), format)!;
}

test.each([
  ['german', 'KC_Y', { label: 'Z' }],
  ['german', 'KC_BSLS', { label: '#', topLabel: "'" }],
  ['german', 'RALT(KC_Q)', { label: '@' }],
  ['german', 'C(KC_Y)', { label: 'Ctrl+Z' }],
  ['german', 'LT(1,KC_SCLN)', { label: 'Ö', bottomLabel: 'Hold L1' }],
  ['german_mac_iso', 'RALT(KC_L)', { label: '@' }],
  ['turkish_q', 'KC_QUOT', { label: 'İ' }],
])('%s shows %s as %o', (id, code, legend) => {
  expect(describeKeycode(parseKeycode(code, 12), contextOf(id)).legend).toEqual(legend);
});

test.each([
  ['german', 'Zöe@ê^', 'Y;e{KC_RALT,KC_Q}`e` '],
  ['german', 'a{KC_RALT,KC_MINS}{KC_ENT}', 'a{KC_RALT,KC_MINS}{KC_ENT}'],
  ['german', '{KC_GRV}x', '{KC_GRV}x'],
  ['polish', 'Łą', '{KC_RALT,KC_LSFT,KC_L}{KC_RALT,KC_A}'],
  ['us_international', "it's", "it' s"],
  ['us_international_linux', '´ŵ', "''^w"],
  ['slovak', 'ĺŔ', '=l=R'],
  ['latvian', 'é', '{KC_RALT,KC_QUOT}e'],
  ['bepo', 'ł', '{KC_RALT,KC_O}o'],
  ['us_extended', 'ư', '{KC_RALT,KC_7}u'],
])('%s stores %s as %s, and shows it again', (id, shown, stored) => {
  expect(store(id, shown)).toBe(stored);
  expect(hostOf(id)!.showScript(stored, format)).toBe(shown);
});

test('a pair that only some systems join is refused', () => {
  expect([...'ćŵ'].map(hostOf('german')!.canType)).toEqual([false, false]);
});

test('a dead key without its letter is shown as a key', () => {
  expect(hostOf('german')!.showScript('`x', format)).toBe('{KC_GRV}x');
});

test.each(Object.keys(LEVELS))('%s types and shows each of its characters', (id) => {
  const host = hostOf(id)!;
  const own = hostLayoutOf(id)!.entries.map(({ character }) => character);
  const text = [...own, ...[...'éÊñčάĺŵșơØ'].filter(host.canType)].join('');
  const stored = store(id, text.replaceAll('{', '\\{'));
  expect(previewMacro(parseScript(stored, format).steps, host).effects).toEqual([text]);
  expect(store(id, host.showScript(stored, format))).toBe(stored);
});

test.each(['en', 'zh', 'ja', 'ko'])('layouts have distinct names in %s', (language) => {
  expect(new Set(nameHostLayouts(language, String).map(({ name }) => name)).size).toBe(68);
});

test('an unknown id is no layout', () => {
  expect(['us', 'constructor'].map(hostOf)).toEqual([undefined, undefined]);
});
