import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NUMBERINGS } from '../keycodes';
import { toHex } from '../bytes';
import { playMacro } from '../virtual/parts/macro-player';
import {
  bytesToScript,
  decodeSteps,
  encodeSteps,
  type MacroFormat,
  parseScript,
  printScript,
  scriptToBytes,
  type Step,
  warningsOf,
} from '.';

const OLD: MacroFormat = { numbering: 9, hasDelays: false };
const NEW: MacroFormat = { numbering: 12, hasDelays: true };
const SEEDED = { seed: 3, numRuns: 200 };

test.each([
  ['Hi!\n', '48 69 21 0a', '48 69 21 0a'],
  ['{KC_F5}', '01 3e', '01 01 3e'],
  ['{KC_LCTL,KC_C}', '02 e0 01 06 03 e0', '01 02 e0 01 01 06 01 03 e0'],
  ['a|\\{b}\\\t', '61 7c 7b 62 7d 5c 09', '61 7c 7b 62 7d 5c 09'],
  ['{+KC_LALT}x{-KC_LALT}', '02 e2 78 03 e2', '01 02 e2 78 01 03 e2'],
])('%j has its bytes in both formats, and comes back', (script, older, newer) => {
  expect([OLD, NEW].map((format) => toHex(scriptToBytes(script, format)))).toEqual([older, newer]);
  for (const format of [OLD, NEW]) {
    expect(bytesToScript(scriptToBytes(script, format), format)).toBe(script);
  }
});

test.each([
  ['{ kc_lctl , Kc_Enter }', '{KC_LCTL,KC_ENT}'],
  ['{+KC_LCTL}{+KC_C}{-KC_C}{-KC_LCTL}', '{KC_LCTL,KC_C}'],
  ['{KC_SCRL}{ 250 }', '{KC_SLCK}{250}'],
  ['a\r\nb\x1b', 'a\nb{KC_ESC}'],
  ['\\\\{', '\\\\{'],
])('%j is read as %j', (script, printed) => {
  expect(bytesToScript(scriptToBytes(script, NEW), NEW)).toBe(printed);
});

test('backslashes before a block become keys, and a long delay several blocks', () => {
  const steps: Step[] = [
    { kind: 'text', text: 'a\\\\' },
    { kind: 'delay', delayMs: 20_000 },
  ];
  expect(printScript(steps, NEW)).toBe('a{KC_BSLS}{KC_BSLS}{9999}{9999}{2}');
});

test.each([
  ['ab{KC_A', NEW, 'macro-unclosed-block', 2, 7, "missing an '}'?"],
  ['{KC_A{KC_B}', NEW, 'macro-unclosed-block', 0, 5, 'unclosed'],
  ['a{ }', NEW, 'macro-empty-block', 1, 4, 'use \\{} to'],
  ['{KC_WAT,KC_A,x}', NEW, 'macro-unknown-keycodes', 0, 15, 'inside {}: KC_WAT, x'],
  ['{LT(1,KC_A)}', NEW, 'macro-keycode-unfit', 0, 12, 'LT(1,KC_A) does not fit'],
  ['{KC_NO}', NEW, 'macro-keycode-unfit', 0, 7, 'KC_NO'],
  ['{10000}', NEW, 'macro-invalid-delay', 0, 7, 'Invalid delay: 10000.'],
  ['{5}', OLD, 'macro-no-delays', 0, 3, 'Upgrade firmware'],
  ['café', NEW, 'macro-untypable', 3, 4, '"é" (U+00E9)'],
  ['it’s', NEW, 'macro-untypable', 2, 3, '"’" (U+2019)'],
  ['\\{😀', NEW, 'macro-untypable', 2, 4, '"😀" (U+1F600)'],
  ['\0', OLD, 'macro-untypable', 0, 1, 'U+0000'],
])('%j is refused at its fault', (script, format, code, from, to, words) => {
  expect(parseScript(script, format).faults).toMatchObject([{ from, to, problem: { code } }]);
  expect(() => scriptToBytes(script, format)).toThrow(words);
});

test.each([
  [[0xe9], 'macro-bad-byte'],
  [[1, 1], 'macro-bad-byte'],
  [[1, 4, 0x31], 'macro-bad-byte'],
  [[1, 5, 4, 1], 'macro-bad-action'],
])('the bytes %j have no script', (bytes, code) => {
  expect(decodeSteps(Uint8Array.from(bytes), NEW).problem?.code).toBe(code);
  expect(bytesToScript(Uint8Array.from(bytes), NEW)).toBeUndefined();
});

test('a key that is never released is a warning', () => {
  const { steps } = parseScript('{+KC_LSFT}{+KC_A}{KC_A}', NEW);
  expect(warningsOf(steps, { numbering: 12, capabilities: { macroDelays: true } })).toMatchObject([
    { params: { list: 'KC_LSFT' } },
  ]);
});

describe.each(NUMBERINGS)('under numbering %i', (numbering) => {
  const format = { numbering, hasDelays: numbering >= 11 };
  const play = (bytes: Uint8Array) =>
    playMacro(bytes, format.hasDelays ? 'prefixed' : 'plain').join(' ');
  const key = fc.constantFrom(0x04, 0x31, 0x7c, 0xa8, 0xe0, 0xe1);
  const step = fc.oneof(
    fc.record({
      kind: fc.constant('text' as const),
      text: fc.string({ unit: fc.constantFrom(...'aZ1\\{},|+ \t\n\b\x1b\x7f') }),
    }),
    fc.record({ kind: fc.constantFrom('tap' as const, 'down' as const, 'up' as const), key }),
    fc.record({ kind: fc.constant('chord' as const), keys: fc.array(key, { minLength: 2 }) }),
    fc.record({ kind: fc.constant('delay' as const), delayMs: fc.nat(30_000) }),
  );
  /** Two waits in a row mean their sum. */
  const meaning = (bytes: Uint8Array) =>
    play(bytes).replace(/\d+ms( \d+ms)*/g, (waits) =>
      String(waits.split(' ').reduce((sum, each) => sum + parseInt(each), 0)),
    );

  test('steps type the same after script, bytes and script again', () => {
    const property = fc.property(fc.array(step), (all) => {
      const steps = all.filter(({ kind }) => format.hasDelays || kind !== 'delay');
      const bytes = scriptToBytes(printScript(steps, format), format);
      const again = scriptToBytes(bytesToScript(bytes, format)!, format);
      expect(meaning(again)).toBe(meaning(encodeSteps(steps, format)));
    });
    fc.assert(property, SEEDED);
  });

  test('every key that bytes can be read as is written back the same', () => {
    const taps = Array.from({ length: 255 }, (_, at) =>
      Uint8Array.from([...(format.hasDelays ? [1] : []), 1, at + 1]),
    ).filter((bytes) => bytesToScript(bytes, format) !== undefined);
    expect(taps.length).toBeGreaterThan(180);
    expect(taps.map((tap) => scriptToBytes(bytesToScript(tap, format)!, format))).toEqual(taps);
  });
});
