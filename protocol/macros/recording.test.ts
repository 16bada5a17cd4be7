import { expect, test } from 'vitest';
import { parseKeycode } from '../keycodes';
import { parseScript, printScript } from '.';
import { previewMacro } from './preview';
import { optimize, Recording } from './recording';

const format = { numbering: 12, hasDelays: true } as const;
const stepsOf = (script: string) => parseScript(script, format).steps;

/** Events such as `+A@5`: a key going down or up, and when. */
function record(events: string, { delays = false, optimizes = true, tapsEnter = false } = {}) {
  const recording = new Recording(delays);
  for (const [, sign, name, atMs] of events.matchAll(/([+-])(\w+)(?:@(\d+))?/g)) {
    recording[sign === '+' ? 'press' : 'release'](
      parseKeycode(`KC_${name}`, 12),
      Number(atMs ?? 0),
    );
  }
  return printScript(recording.finish({ optimizes, tapsEnter }), format);
}

test.each([
  ['-ENT +A +A -A', {}, '{KC_A}'],
  ['+A -A', { optimizes: false, tapsEnter: true }, '{+KC_A}{-KC_A}{KC_ENT}'],
  ['+LCTL +LSFT +T -T -LSFT -LCTL', {}, '{KC_LCTL,KC_LSFT,KC_T}'],
  ['+A +B -A -B', {}, '{+KC_A}{+KC_B}{-KC_A}{-KC_B}'],
  ['+LGUI +C -LGUI', {}, '{KC_LGUI,KC_C}'],
  ['+ESC -ESC +ESC', {}, '{KC_ESC}'],
  ['+A@50 -A@12050 +ESC@13000', { delays: true }, '{+KC_A}{9999}{2001}{-KC_A}'],
  ['', { tapsEnter: true }, ''],
])('%j with %j is recorded as %j', (events, options, script) => {
  expect(record(events, options)).toBe(script);
});

test('optimising merges delays and trims the last', () => {
  expect(printScript(optimize(stepsOf('a{5}{6}b{7}{8}')), format)).toBe('a{11}b');
});

test.each([
  ['Hi{KC_SPC}{KC_LSFT,KC_1}x{KC_BSPC}', ['Hi !'], 16],
  ['{+KC_LCTL}x{-KC_LCTL}{250}a', [[0xe0, 0x1b], 'a'], 256],
  ['{KC_LGUI}{KC_F5}', [[0xe3], [0x3e]], 4],
])('the preview of %j is %j', (script, effects, durationMs) => {
  expect(previewMacro(stepsOf(script))).toEqual({ effects, durationMs });
});

test('a preview shows only what is typed so far', () => {
  expect(previewMacro(stepsOf('a{100}b'), { untilMs: 50 }).effects).toEqual(['a']);
});
