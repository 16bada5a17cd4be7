import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { HubMessage } from '../../protocol/contract/messages';
import { COMMANDS } from '../../protocol/contract/table';
import { checkDefinition } from '../../protocol/definitions/check';
import { evaluate, parseShowIf } from '../../protocol/definitions/menus/show-if';
import { encodeTabml, parseTabml } from '../../protocol/formats/tabml';
import { formatKeycode, parseKeycode } from '../../protocol/keycodes';
import { bytesToScript, scriptToBytes } from '../../protocol/macros';
import { KeywrightError } from '../../protocol/problem';
import { createDemo, DESIGNS } from '../../protocol/virtual/demos';
import { connect, promisePair } from '../support/hub';

const runs = (numRuns: number) => ({ seed: 61, numRuns });

/** A good input with a few pieces cut out, repeated or put in. */
function damaged<Item>(good: readonly Item[], piece: fc.Arbitrary<Item[]>) {
  const cut = fc.tuple(fc.nat(good.length), fc.nat(4), piece, fc.boolean());
  return fc
    .array(cut, { minLength: 1, maxLength: 3 })
    .map((cuts) =>
      cuts.reduce(
        (items, [at, count, added, repeats]) =>
          items.toSpliced(at, repeats ? 0 : count, ...(repeats ? items.slice(at, at + 20) : added)),
        [...good],
      ),
    );
}

const PIECES = [...'{}[]()",:|&!=<.+-\\0 9\n\0é', '', '-1', '1e99', 'null', '__proto__', '\ud800'];
const damagedText = (good: string) =>
  damaged([...good], fc.array(fc.constantFrom(...PIECES), { maxLength: 2 })).map((all) =>
    all.join(''),
  );
const damagedBytes = (good: Uint8Array) =>
  damaged([...good], fc.array(fc.nat(255), { maxLength: 4 })).map((all) => Uint8Array.from(all));

/** JSON that still parses, with one member replaced. */
function damagedJson(good: string) {
  let members = 0;
  JSON.parse(good, (_, value) => (members++, value));
  const odd = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(-1, 1e9, 0.5, '', [], {}));
  return fc.tuple(fc.nat(members - 1), odd).map(([at, replacement]) => {
    let seen = 0;
    return JSON.stringify(JSON.parse(good, (_, value) => (seen++ === at ? replacement : value)));
  });
}

/** The result, or undefined after an error of ours. Any other error is a crash. */
function unlessRefused<Result>(parse: () => Result): Result | undefined {
  try {
    return parse();
  } catch (error) {
    expect(error).toBeInstanceOf(KeywrightError);
    expect((error as Error).message).not.toContain('undefined');
    return undefined;
  }
}

test('a damaged definition is refused with a cause, or reads back', () => {
  const good = JSON.stringify({ name: 'A', vendorId: '0x1', ...DESIGNS['seventy-five'].source });
  const property = fc.property(fc.oneof(damagedText(good), damagedJson(good)), (text) => {
    const check = checkDefinition('a.json', text);
    if (check.ok) expect(checkDefinition('b.json', JSON.stringify(check.definition)).ok).toBe(true);
    else expect(check.errors[0]).toMatchObject({ message: expect.stringContaining('a.json') });
  });
  fc.assert(property, runs(200));
});

test('a damaged showIf has a place, or a value', () => {
  const property = fc.property(damagedText('({a.1} >= 2 || !{b}) && {c} != 35'), (text) => {
    const parsed = parseShowIf(text);
    if ('column' in parsed) expect(parsed.column).toBeLessThanOrEqual(text.length + 1);
    else expect(evaluate(parsed.expression, () => 1)).not.toBeNaN();
  });
  fc.assert(property, runs(1000));
});

test('a damaged keycode is refused, or has a name that means it', () => {
  const good = ['MT(MOD_LCTL | MOD_LSFT,KC_A)', 'C(S(KC_1))', 'LT(1,KC_SPC)', '0x5701'];
  const property = fc.property(fc.oneof(...good.map(damagedText)), (text) => {
    const value = unlessRefused(() => parseKeycode(text, 12));
    if (value !== undefined) expect(parseKeycode(formatKeycode(value, 12), 12)).toBe(value);
  });
  fc.assert(property, runs(1000));
});

test('a damaged macro, as script or as bytes, is refused or keeps its bytes', () => {
  const format = { numbering: 12, hasDelays: true } as const;
  const good = 'a\\{b{KC_LCTL,KC_C}{+KC_LSFT}x{-KC_LSFT}{250}\n';
  const scripts = damagedText(good).map((text) => unlessRefused(() => scriptToBytes(text, format)));
  const property = fc.property(
    fc.oneof(scripts, damagedBytes(scriptToBytes(good, format))),
    (bytes) => {
      const script = bytes && bytesToScript(bytes, format);
      if (script === undefined) return;
      expect(bytesToScript(scriptToBytes(script, format), format)).toBe(script);
    },
  );
  fc.assert(property, runs(1000));
});

test('a damaged light animation is refused, or has whole frames', () => {
  const matrix = { rows: 2, cols: 2 };
  const good = encodeTabml({ ...matrix, fps: 10, frames: [new Uint8Array(12).fill(7)] });
  const property = fc.property(damagedBytes(good), (bytes) => {
    const frames = unlessRefused(() => parseTabml('a.tabml', bytes, matrix))?.frames;
    if (frames) expect(frames.flatMap((frame) => [...frame])).toEqual([...bytes.subarray(32)]);
  });
  fc.assert(property, runs(1000));
});

test('a damaged layout file loads, or leaves the keyboard untouched', async () => {
  const { client, keyboard, id, errors } = await connect({ keyboard: createDemo('macropad') });
  const { text: good } = await client.call('layout.save', { keyboard: id });
  const property = fc.asyncProperty(
    fc.oneof(damagedText(good), damagedJson(good)),
    async (text) => {
      const before = keyboard.eeprom();
      await client
        .call('layout.load', { keyboard: id, fileName: 'a.json', text })
        .catch((error) => {
          expect(error.code, error.message).not.toBe('unexpected');
          expect(keyboard.eeprom()).toEqual(before);
        });
    },
  );
  await fc.assert(property, runs(250));
  expect(errors()).toEqual([]);
});

test('every damaged message gets an answer, and none is a crash', async () => {
  const { hub, id, errors } = await connect();
  const [near, far] = promisePair();
  let answered: (message: HubMessage) => void;
  hub.attach(far);
  near.listen({ message: (text) => answered(JSON.parse(text)), closed: () => undefined });
  const input = { keyboard: id, layer: 1, row: 1, col: 2, keycode: 'KC_A' };
  const good = JSON.stringify({ type: 'call', id: 1, command: 'keymap.set', input });
  const anyCommand = fc
    .tuple(fc.constantFrom(...COMMANDS.keys()), fc.jsonValue({ maxDepth: 1 }))
    .map(([command, odd]) => JSON.stringify({ type: 'call', id: 1, command, input: odd }));
  const property = fc.asyncProperty(
    fc.oneof(damagedText(good), damagedJson(good), anyCommand),
    async (text) => {
      const answer = new Promise<HubMessage>((resolve) => (answered = resolve));
      near.send(text);
      expect(await answer).not.toMatchObject({ problem: { code: 'unexpected' } });
    },
  );
  await fc.assert(property, runs(1500));
  expect(errors()).toEqual([]);
});
