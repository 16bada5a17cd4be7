import { expect, test } from 'vitest';
import { analyseLayers, type Indirect } from './layer-paths';
import { parseKeycode } from './parse';

/** Layers are parted by a slash, and `_` is transparent. */
const analyse = (text: string, indirect?: Indirect) =>
  analyseLayers(
    text
      .split(' / ')
      .map((layer) =>
        layer.split(' ').map((code) => parseKeycode(code === '_' ? 'KC_TRNS' : code, 12)),
      ),
    12,
    indirect,
  );

test.each([
  ['MO(1) KC_A / _ KC_B / _ _ / KC_NO KC_NO', []],
  ['TL_LOWR TL_UPPR KC_A / _ _ KC_B / _ _ KC_C / _ _ KC_D', []],
  ['MO(1) KC_A / _ KC_B / MO(3) KC_A / _ KC_C', []],
  ['TG(1) KC_A / _ KC_B', []],
  ['TO(1) KC_A / _ _', []],
  ['TO(1) KC_A / MO(2) KC_B / _ TO(0)', []],
  ['MO(9) KC_A / _ KC_B', ['unreachable 1']],
  ['TG(1) KC_A / KC_C KC_B', ['no-way-back 1']],
  ['TO(1) KC_A / _ KC_B', ['no-way-back 1']],
  ['DF(1) KC_A / TO(0) KC_B', ['no-way-back 1']],
  ['TG(1) KC_A / KC_NO KC_NO', ['no-way-back 1']],
])('%s gives %j', (text, hints) => {
  expect(analyse(text).hints.map(({ kind, layer }) => `${kind} ${layer}`)).toEqual(hints);
});

test('below a layer lie those that are on with it', () => {
  expect(analyse('MO(1) MO(2) _ / _ _ MO(3) / _ _ _ / _ _ _').below).toEqual([
    [],
    [0],
    [0],
    [1, 0],
  ]);
});

test('too many toggles to follow give no hints', () => {
  const toggles = Array.from({ length: 30 }, (_, at) => `TG(${at + 1})`);
  const others = Array(31).fill(`${'_ '.repeat(30)}KC_B`);
  expect(analyse([`${toggles.join(' ')} KC_A`, ...others].join(' / ')).hints).toEqual([]);
});

const codes = (text: string) => text.split(' ').map((code) => parseKeycode(code, 12));

test.each([
  ['TD(0) KC_A / _ KC_B / _ KC_C', 'KC_ESC MO(1) TG(2)', 'KC_A KC_B KC_C', []],
  ['TD(1) KC_A / _ KC_B', 'KC_ESC MO(1)', 'KC_A KC_B KC_C', ['unreachable 1']],
  ['KC_A KC_B KC_C / _ _ KC_D', 'KC_ESC', 'KC_A KC_B TG(1)', []],
  ['KC_A KC_B KC_C / _ _ KC_D', 'KC_ESC MO(1)', 'KC_A KC_B TD(0)', []],
  ['KC_A KC_B KC_C / _ KC_D _', 'KC_ESC', 'KC_A KC_B TG(1)', ['no-way-back 1']],
  ['KC_A KC_B KC_C / _ _ KC_D', 'KC_ESC', 'KC_A KC_D MO(1)', ['unreachable 1']],
])('%s with the tap dance %s and the combo %s gives %j', (text, dance, combo, hints) => {
  const [keys, [output]] = [codes(combo).slice(0, 2), codes(combo).slice(2)];
  const found = analyse(text, { tapDances: [codes(dance)], combos: [{ keys, output: output! }] });
  expect(found.hints.map(({ kind, layer }) => `${kind} ${layer}`)).toEqual(hints);
});
