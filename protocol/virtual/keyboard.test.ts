import { describe, expect, test } from 'vitest';
import { VirtualKeyboard, type VirtualKeyboardOptions } from './keyboard';
import { fromHex, testBoard, toHex } from './test-board';

function build(options: Partial<VirtualKeyboardOptions> = {}) {
  const keyboard = new VirtualKeyboard({ definition: testBoard(), ...options });
  return { keyboard, ask: (request: string) => toHex(keyboard.answer(fromHex(request))) };
}

describe('versions', () => {
  test('a v2 definition means protocol 9, and a v3 one 12', () => {
    expect(build({ definition: { ...testBoard(), version: 'v2' } }).ask('01')).toBe('01 00 09');
    expect(build().ask('01')).toBe('01 00 0c');
  });

  test('protocol 7 has single keys, but no buffers, macros or layer count', () => {
    const { ask } = build({ protocol: 7 });
    ask('05 03 01 02 00 04');
    expect(ask('04 03 01 02')).toBe('04 03 01 02 00 04');
    for (const command of ['0c', '0d', '0e', '0f', '10', '11', '12', '13']) {
      expect(ask(command)).toBe('ff');
    }
  });

  test('a bad position overwrites another key in old firmware only', () => {
    for (const [protocol, landed] of [
      [9, 4],
      [12, 0],
    ]) {
      const { keyboard, ask } = build({ protocol });
      ask('05 00 00 0f 00 04');
      expect(keyboard.keycodeAt(0, 1, 0)).toBe(landed);
    }
  });

  test('it reports the versions that it was built with', () => {
    const { ask } = build({ protocol: 14, keycodeVersion: 0x0110, firmwareVersion: 258 });
    expect([ask('01'), ask('02 04'), ask('02 06')]).toEqual([
      '01 00 0e',
      '02 04 00 00 01 02',
      '02 06 00 00 01 10',
    ]);
  });

  test('a build without an encoder map does not know the commands', () => {
    expect(build({ encoderMap: false }).ask('14 00 00 01')).toBe('ff 00 00 01');
  });
});

describe('EEPROM', () => {
  test('a change is handed over before its reply, and nothing else is', () => {
    const events: string[] = [];
    const { ask } = build({
      onEeprom: () => events.push('saved'),
      onReport: (direction) => events.push(direction),
    });
    for (const request of ['05 00 00 00 00 04', '05 00 00 00 00 04', '04']) ask(request);
    expect(events.join(' ')).toBe('> saved < > < > <');
  });

  test('a later run finds keys, encoders, options and macros again', () => {
    const first = build();
    ['05 01 02 03 12 34', '15 02 00 01 00 a9', '03 02 00 00 00 05', '0f 00 00 01 61'].forEach(
      first.ask,
    );
    const { keyboard } = build({ eeprom: first.keyboard.eeprom() });
    expect(keyboard.keycodeAt(1, 2, 3)).toBe(0x1234);
    expect(keyboard.encoderAt(2, 0, true)).toBe(0xa9);
    expect(keyboard.layoutOptions()).toBe(5);
    expect(keyboard.playMacro(0)).toBe('+04 -04');
  });

  test('a state that lacks the last part loads, and any other size is refused', () => {
    const first = build();
    first.ask('05 00 00 00 00 04');
    const state = first.keyboard.eeprom();
    expect(build({ eeprom: state.slice(0, -3079) }).keyboard.keycodeAt(0, 0, 0)).toBe(4);
    expect(() => build({ eeprom: state.slice(1) })).toThrow(/has 3815 bytes.* keeps 3816/);
    expect(() => build({ eeprom: state, layers: 2 })).toThrow(/delete the state/);
  });

  test('a reset brings back the factory keymap and encoders', () => {
    const { keyboard, ask } = build({ factoryKeymap: [[], [0, 7]], factoryEncoders: [[[8, 9]]] });
    const factory = keyboard.eeprom();
    ['05 01 00 01 00 04', '15 00 00 00 00 04', '06'].forEach(ask);
    expect(keyboard.eeprom()).toEqual(factory);
    expect([keyboard.keycodeAt(1, 0, 1), keyboard.encoderAt(0, 0, false)]).toEqual([7, 8]);
  });

  test('it keeps as many bytes of layout options as the definition needs', () => {
    const kept = (switches: number) => {
      const labels = [['Row', 'a', 'b', 'c', 'd'], ...Array(switches).fill('Split')];
      const { keyboard, ask } = build({ definition: testBoard(1, 1, labels) });
      ask('03 02 01 02 03 04');
      return keyboard.layoutOptions();
    };
    expect([kept(6), kept(7)]).toEqual([0x04, 0x0304]);
  });
});

describe('switch matrix', () => {
  test('a released switch opens again', () => {
    const { keyboard, ask } = build();
    keyboard.press(0, 1);
    keyboard.press(0, 9);
    keyboard.release(0, 1);
    expect(ask('02 03')).toBe('02 03 00 02');
  });

  test('10 by 16 fits into a reply under protocol 11, but not as 10 reckons', () => {
    const replies = [10, 11].map((protocol) => {
      const { keyboard, ask } = build({ protocol, definition: testBoard(10, 16) });
      keyboard.press(0, 0);
      return ask('02 03');
    });
    expect(replies).toEqual(['02 03', '02 03 00 01']);
  });
});

describe('macros', () => {
  test('every character of the US layout types something of its own', () => {
    const { keyboard, ask } = build();
    const typed = [8, 9, 10, 27, ...Array.from({ length: 96 }, (_, index) => 32 + index)].map(
      (byte) => {
        ask(`0f 00 00 01 ${byte.toString(16)}`);
        return keyboard.playMacro(0);
      },
    );
    expect(new Set(typed.filter(Boolean)).size).toBe(100);
    expect(typed.slice(0, 5)).toEqual(['+2a -2a', '+2b -2b', '+28 -28', '+29 -29', '+2c -2c']);
  });

  test('a macro stops at a delay that is not closed', () => {
    const { keyboard, ask } = build();
    ask('0f 00 00 06 61 01 04 31 32 62');
    expect(keyboard.playMacro(0)).toBe('+04 -04');
  });
});

describe('Vial', () => {
  test('it reports 9, tells its own protocol when asked, and has no encoder commands', () => {
    const { keyboard, ask } = build({ vial: { protocol: 6 } });
    expect(ask('01')).toBe('01 00 09');
    expect(ask('fe 00')).toMatch(/^06 00 00 00( \w\w){8}$/);
    expect(ask('14')).toBe('ff');
    expect(keyboard.board.serialNumber).toContain('vial:f64c2b3c');
  });

  test.each([true, false])('locked: %s decides on QK_BOOT, macros and the matrix', (locked) => {
    const { keyboard, ask } = build({ vial: { protocol: 6, unlockKeys: locked ? [[1, 1]] : [] } });
    keyboard.press(0, 0);
    ['05 00 00 00 7c 00', '13 00 02 04 7c 00 00 04', '0f 00 00 01 61'].forEach(ask);
    const boot = locked ? 0xffff : 0x7c00;
    expect([0, 1, 2].map((col) => keyboard.keycodeAt(0, 0, col))).toEqual([0x7c00, boot, 4]);
    expect(keyboard.macroBuffer()[0]).toBe(locked ? 0 : 0x61);
    expect(ask('02 03')).toBe(locked ? '02 03' : '02 03 00 01');
  });
});

test('the record of requests is bounded and can be cleared', () => {
  const { keyboard, ask } = build();
  for (let count = 0; count < 10_000; count++) ask('01');
  ask('11');
  expect([keyboard.requests.length, keyboard.requests.at(-1)![0]]).toEqual([10_000, 0x11]);
  keyboard.clearRequests();
  expect(keyboard.requests).toEqual([]);
});
