import { expect, test } from 'vitest';
import { fixture } from '../../../tests/support/hub-rig';
import { parseKeycode } from '../../keycodes';
import { bestPairs } from './assign';
import { matchKeys } from './match';
import { type PlacedKey, placedKeys } from './placed-keys';

type Drawn = (PlacedKey & { readonly name: string })[];

const codeOf = (name: string): number => parseKeycode(name.includes('(') ? name : `KC_${name}`, 12);

/** Each word is a key, as `NAME`, `NAME:WIDTH` or `NAME:WIDTH:HEIGHT`. The name `_` is a gap. */
function draw(...rows: string[]): Drawn {
  return rows.flatMap((row, y) => {
    let right = 0;
    return row.split(' ').flatMap((word, col) => {
      const [name = '', width = 1, height = 1] = word.split(':');
      const [w, h] = [Number(width), Number(height)];
      right += w;
      if (name === '_') return [];
      const place = { x: right - w / 2, y: y + h / 2, w, h };
      return [{ name, at: y * 32 + col, ...place, keycode: codeOf(name) }];
    });
  });
}

/** The keys keep their names, which are the maker's, and get other keycodes. */
const remap = (keys: Drawn, changes: Record<string, string>): Drawn =>
  keys.map((key) => ({ ...key, keycode: codeOf(changes[key.name] ?? key.name) }));

const blank = (keys: Drawn): Drawn => keys.map((key) => ({ ...key, keycode: 0 }));

/** The name of the target's key for each name in the source. */
function moved(source: Drawn, target: Drawn): Record<string, string | undefined> {
  const match = matchKeys(source, target);
  const nameAt = (at?: number) => target.find((key) => key.at === at)?.name;
  return Object.fromEntries(source.map(({ name, at }) => [name, nameAt(match.get(at))]));
}

const staying = (names: string) => Object.fromEntries(names.split(' ').map((name) => [name, name]));

const FINGERS = 'Q W E R T Y U I O P A S D F G H J K L SCLN Z X C V B N M COMM DOT SLSH';
const DIGITS = '1 2 3 4 5 6 7 8 9 0';
const TOP = 'TAB:1.5 Q W E R T Y U I O P LBRC RBRC';
const HOME = 'CAPS:1.75 A S D F G H J K L SCLN QUOT';
const BOTTOM = 'Z X C V B N M COMM DOT SLSH';
const THUMBS = 'LCTL:1.25 LGUI:1.25 LALT:1.25 SPC:6.25';

const sixty = draw(
  `ESC ${DIGITS} MINS EQL BSPC:2`,
  `${TOP} BSLS:1.5`,
  `${HOME} ENT:2.25`,
  `LSFT:2.25 ${BOTTOM} RSFT:2.75`,
  `${THUMBS} RALT:1.25 RGUI:1.25 MO(1):1.25 RCTL:1.25`,
);
const isoSixtyFive = draw(
  `ESC ${DIGITS} MINS EQL BSPC:2 DEL`,
  `${TOP} _:0.25 ENT:1.25:2 PGUP`,
  `${HOME} NUHS _:1.25 PGDN`,
  `LSFT:1.25 NUBS ${BOTTOM} RSFT:1.75 UP END`,
  `${THUMBS} RALT MO(1) RCTL LEFT DOWN RGHT`,
);
const full = draw(
  'ESC _ F1 F2 F3 F4 _:0.5 F5 F6 F7 F8 _:0.5 F9 F10 F11 F12',
  `GRV ${DIGITS} MINS EQL BSPC:2 _:0.25 INS HOME PGUP _:0.25 NUM PSLS PAST PMNS`,
  `${TOP} BSLS:1.5 _:0.25 DEL END PGDN _:0.25 P7 P8 P9 PPLS:1:2`,
  `${HOME} ENT:2.25 _:3.5 P4 P5 P6`,
  `LSFT:2.25 ${BOTTOM} RSFT:2.75 _:1.25 UP _:1.25 P1 P2 P3 PENT:1:2`,
  `${THUMBS} RALT:1.25 RGUI:1.25 MO(1):1.25 RCTL:1.25 _:0.25 LEFT DOWN RGHT _:0.25 P0:2 PDOT`,
);
const split = draw(
  'TAB Q W E R T _:3 Y U I O P BSPC',
  'LCTL A S D F G _:3 H J K L SCLN QUOT',
  'LSFT Z X C V B _:3 N M COMM DOT SLSH ESC',
  '_:3.5 LGUI MO(1) SPC _:2 ENT MO(2) RALT',
);
const numpad = draw(
  'NUM PSLS PAST PMNS',
  'P7 P8 P9 PPLS:1:2',
  'P4 P5 P6',
  'P1 P2 P3 PENT:1:2',
  'P0:2 PDOT',
);
const NUMPAD = numpad.map(({ name }) => name).join(' ');

const DVORAK_KEYS = 'QUOT COMM DOT P Y F G C R L A O E U I D H T N S SCLN Q J K X B M W V Z';
const DVORAK = {
  ...Object.fromEntries(FINGERS.split(' ').map((name, at) => [name, DVORAK_KEYS.split(' ')[at]!])),
  QUOT: 'MINS',
  LBRC: 'SLSH',
  RBRC: 'EQL',
  MINS: 'LBRC',
  EQL: 'RBRC',
};

test('a board moved onto itself stays as it is, whatever it holds', () => {
  for (const keys of [sixty, split, numpad]) {
    const same = new Map(keys.map(({ at }) => [at, at]));
    expect(matchKeys(remap(keys, { A: 'ENT', P1: 'P9' }), blank(keys))).toEqual(same);
  }
});

test('Dvorak with home-row modifiers stays under the fingers, in both directions', () => {
  const own = { ...DVORAK, A: 'LGUI_T(KC_A)', F: 'LSFT_T(KC_U)', SPC: 'LT(1,KC_SPC)' };
  const kept = staying(`${FINGERS} QUOT SPC ENT BSPC TAB LSFT`);
  expect(moved(remap(sixty, own), split)).toMatchObject(kept);
  expect(moved(remap(split, own), full)).toMatchObject(kept);
  expect(moved(split, remap(full, own))).toMatchObject(kept);
  expect(moved(remap(sixty, own), full)).toMatchObject(staying('LBRC RBRC MINS EQL'));
});

test("an owner's swaps are not undone by the target's keycodes", () => {
  const kept = staying('CAPS LCTL LGUI LALT BSPC');
  const swaps = { CAPS: 'LCTL', LCTL: 'CAPS', LGUI: 'LALT', LALT: 'LGUI' };
  expect(moved(remap(sixty, swaps), full)).toMatchObject(kept);
  expect(moved(remap(sixty, { CAPS: 'ESC' }), full)).toMatchObject({ ...kept, ESC: 'ESC' });
  expect(moved(remap(full, { CAPS: 'ESC', ESC: 'CAPS' }), sixty)).toMatchObject(kept);
  expect(moved(remap(sixty, { CAPS: 'ESC', ESC: 'GRV' }), full)).toMatchObject({
    ...kept,
    ESC: 'GRV',
  });
});

test('a smaller board gets Escape before the grave accent, and keeps its arrows', () => {
  expect(moved(full, sixty)).toMatchObject({ ESC: 'ESC', GRV: undefined, F1: undefined });
  expect(moved(full, isoSixtyFive)).toMatchObject(staying('UP LEFT DOWN RGHT DEL PGUP MO(1)'));
  const taken = Object.values(moved(sixty, isoSixtyFive));
  expect(taken.filter((name) => ['UP', 'LEFT', 'DOWN', 'RGHT'].includes(name!))).toEqual([]);
});

test('shape alone finds the keys of a blank target, ANSI or ISO', () => {
  const kept = staying(`${FINGERS} ${DIGITS} ENT BSPC SPC TAB LSFT RSFT LCTL UP LEFT DOWN RGHT`);
  expect(moved(full, blank(isoSixtyFive))).toMatchObject(kept);
  expect(moved(blank(isoSixtyFive), blank(full))).toMatchObject(kept);
  expect(moved(sixty, blank(split))).toMatchObject(staying(FINGERS));
  expect(moved(sixty, isoSixtyFive)).toMatchObject({ BSLS: 'NUHS' });
});

test('halves that are turned by 25 degrees are found', () => {
  const turned = split.map((key) => {
    const angle = ((key.x < 7.5 ? 25 : -25) * Math.PI) / 180;
    const [cos, sin, dx] = [Math.cos(angle), Math.sin(angle), key.x - 7.5];
    const x = dx * cos - key.y * sin + Math.sign(dx);
    return { ...key, x, y: dx * sin + key.y * cos };
  });
  expect(moved(remap(sixty, DVORAK), turned)).toMatchObject(staying(`${FINGERS} SPC ENT`));
});

test("a numpad is a keyboard's numpad, and a macropad never takes the typing keys", () => {
  expect(moved(remap(numpad, { P1: 'MUTE' }), full)).toEqual(staying(NUMPAD));
  expect(moved(full, blank(numpad))).toMatchObject(staying(NUMPAD));
  const pad = draw('F13 F14 F15', 'A B C');
  expect(matchKeys(pad, sixty).size).toBe(0);
  expect(moved(pad, draw('1 2 3 4', '5 6 7 8', '9 0 X Y'))).toMatchObject({ F13: '1', C: '7' });
});

test('no keys, keys on one spot and the largest matrix are matched without a fault', () => {
  expect([matchKeys([], sixty).size, matchKeys(sixty, []).size]).toEqual([0, 0]);
  const grid = (count: number, cols: number, pitch: number): PlacedKey[] =>
    Array.from({ length: count }, (_, at) => {
      const [x, y] = [(at % cols) * pitch, Math.floor(at / cols) * pitch];
      return { at, x, y, w: 1, h: 1, keycode: 0 };
    });
  expect(matchKeys(grid(100, 10, 0), sixty).size).toBe(0);
  expect(matchKeys(grid(4096, 64, 1), grid(6, 3, 1)).size).toBe(6);
});

test('the best pairs are those with the greatest sum, not the greediest', () => {
  const worths = [
    [9, 8],
    [7, 0],
    [0, 0],
  ];
  expect(bestPairs(worths)).toEqual([
    [1, 0],
    [0, 1],
  ]);
});

test("placed keys follow the options and the rotation, in protocol 12's numbering", () => {
  const keymap = [
    ['0,0', '0,1\n\n\n0,0', { w: 2 }, '0,2\n\n\n0,1'],
    [{ r: 90, rx: 5, ry: 0 }, '1,0'],
  ];
  const definition = fixture({ layouts: { labels: ['Wide'], keymap } });
  const layout = { keys: [[parseKeycode('MO(1)', 9), 4, 5, 6]], layoutOptions: [1] };
  const keys = placedKeys({ definition, numbering: 9 }, layout).sort((a, b) => a.at - b.at);
  expect(keys.map(({ at, w, keycode }) => [at, w, keycode])).toEqual([
    [0, 1, parseKeycode('MO(1)', 12)],
    [2, 2, 5],
    [3, 1, 6],
  ]);
  expect(keys[2]!.x - keys[0]!.x).toBeCloseTo(4);
});

test('a small board gets a Ctrl key, and loses no vital key for it', () => {
  const targets = [
    split,
    remap(split, { LCTL: 'ESC', ESC: 'RSFT' }),
    remap(split, { LCTL: 'CAPS' }),
  ];
  for (const source of [sixty, full]) {
    for (const target of targets) {
      const places = moved(source, target);
      expect(places.LCTL ?? places.RCTL).toBeDefined();
      for (const name of ['ENT', 'ESC', 'BSPC', 'TAB', 'SPC', 'LSFT', 'MO(1)']) {
        expect(places[name], name).toBeDefined();
      }
    }
  }
});
