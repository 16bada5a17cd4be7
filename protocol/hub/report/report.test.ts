import { beforeEach, describe, expect, test } from 'vitest';
import {
  connect,
  elapse,
  fixture,
  plugIn,
  type Rig,
  settle,
  useFakeClock,
  virtualKeyboard,
} from '../../../tests/support/hub';
import { fullKeychron, keychronPad } from '../../../tests/support/keychron-pad';
import { before } from '../../../tests/support/mortal-hub';
import { litPad } from '../../../tests/support/odd-firmware';
import { vialPad } from '../../../tests/support/vial';
import type { VirtualKeyboard, VirtualKeyboardOptions } from '../../virtual/keyboard';
import { fromHex, toHex } from '../../virtual/test-board';

type Options = Partial<VirtualKeyboardOptions>;

beforeEach(useFakeClock);

const reportOf = async ({ client, id }: Rig) =>
  (await settle(client.call('keyboards.report', { keyboard: id }))).text;

/** A keyboard that is ready or has failed. */
async function settled(options: Parameters<typeof plugIn>[0]) {
  const rig = await plugIn(options);
  await settle(rig.loaded().catch(() => undefined));
  return rig;
}

const via = (own: Options) => (options?: Options) => virtualKeyboard({ ...own, ...options });
const vial = (protocol: number) => (options?: Options) =>
  vialPad({ protocol }, { lighting: 'vialrgb' }, options);
const oldPad = fixture({ lighting: 'qmk_backlight_rgblight' });

/** Each with a reply that its report must hold. */
const FAMILIES = [
  ['VIA 7', via({ definition: oldPad, protocol: 7 }), '< 01 00 07'],
  ['VIA 9', via({ definition: oldPad }), '< 0d 0c 07'],
  [
    'VIA 13',
    via({ definition: litPad(), protocol: 13, hidesMatrix: false }),
    '< 02 06 00 00 00 08',
  ],
  ['Vial 4', vial(4), '< 04 00 00 00 4b 65 79 77 72 69 67 68'],
  ['Vial 6', vial(6), '< fd 37 7a 58 5a'],
  ['Keychron, analog', via(fullKeychron()), '< a9 01 04'],
  ['Keychron of 2025', via(fullKeychron({ generation: 'he' })), '< 02 03\n< 02 03'],
  [
    'Keychron, wireless',
    via({ definition: keychronPad(), keychron: { generation: 'wireless' } }),
    '< a8 05 00 0b',
  ],
  ["the vendor's", via({ config: { actuation: true } }), '< d0 a9 06'],
] as const;

/** Every request that only reads, by the protocols' documentation and not by our own lists. */
const READING =
  /^(01|02|04|08|0c|0d|0e|11|12|14|a[0-2]|a7 (01|05|07|08|0b|0d)|a8 05|a9 (01|10)|d0 (a9|c1|d1)|fe($| 0[12359a])|fe 0d($| 0[1357]))( |$)/;
const notReading = ({ requests }: VirtualKeyboard) =>
  requests.map(toHex).filter((hex) => !READING.test(hex));

describe.each(FAMILIES)('the report of %s', (_, build, fact) => {
  /** Every byte that the keyboard stores is a secret here, and so are its switches and serial number. */
  async function reportWithSecrets(secret: string, held: [number, number]) {
    const blank = build();
    const eeprom = blank.eeprom().map((_, at) => secret.charCodeAt(at % secret.length));
    if (blank.keychron?.analog) {
      // The choice of an analog profile is stored too, and has to be one that exists.
      const unchosen = blank.eeprom();
      blank.answer(fromHex('a9 11 01'));
      eeprom[blank.eeprom().findIndex((byte, at) => byte !== unchosen[at])] = secret.length % 3;
    }
    const keyboard = build({ eeprom, serialNumber: `SN-${secret}` });
    // It reads its memory anew when the power comes back.
    keyboard.unplug();
    keyboard.press(...held);
    const rig = await settled({ keyboard, allow: ['read', 'secrets'] });
    keyboard.clearRequests();
    const text = await reportOf(rig);
    expect(rig.id).toContain(secret);
    expect(keyboard.eeprom()).toEqual(eeprom);
    expect(notReading(keyboard)).toEqual([]);
    return text;
  }

  test('is the same whatever the keyboard holds, and changes nothing', async () => {
    const text = await reportWithSecrets('hunter2', [0, 1]);
    expect(await reportWithSecrets('SWORDFISH', [1, 0])).toBe(text);
    expect(text).toContain(fact);
    expect(text).toContain('# Serial number: its own, left out');
  });

  test("holds nothing of another program's replies", async () => {
    const keyboard = build();
    const rig = await connect({ keyboard });
    // A macro, keys, switches, a tap dance, a profile's name, a key press, and knobs whose
    // keycodes begin like the replies that are shown.
    const starts = [
      '0e 00 00 1c',
      '12 00 00 1c',
      '02 03',
      '00',
      'a9 12',
      '06',
      '01',
      '0c',
      '11',
      '0d',
    ];
    const foreign = starts.map((start) => `${start} 77 77 77`);
    for (const unasked of [foreign, foreign.slice(0, 6), ['77 77']]) {
      keyboard.odd.quirks = { unasked };
      expect(await reportOf(rig)).not.toMatch(/^<.* 77( 77|$)/m);
    }
    expect(await reportOf(rig)).toContain(fact.split('\n')[0]);
  });
});

test('a serial number in the name, a line break and the names of drafts are left out', async () => {
  const definition = fixture({ name: 'Pad a1.b2\n> 0a' });
  const text = await reportOf(await connect({ definition, serialNumber: 'A1.B2' }));
  expect(text).toContain('# Product: Pad … > 0a\n');

  const rig = await settled({ bare: true });
  const draft = JSON.stringify(fixture({ name: 'Secret Name' }).definition);
  await settle(
    rig.client.call('definitions.addDraft', {
      keyboard: rig.id,
      fileName: 'secret.json',
      text: draft,
    }),
  );
  await elapse(1000);
  expect(await reportOf(rig)).toContain('# Definition: v3, draft');
  expect(await reportOf(rig)).not.toMatch(/secret/i);
});

test('a keyboard without a definition is read, and is left as it was', async () => {
  const rig = await settled({ bare: true, layers: 6 });
  const [text, again] = await Promise.all([reportOf(rig), reportOf(rig)]);
  expect(text).toContain('# Status: needs-definition');
  expect(text).toContain('> 11 a5\n< 11 06\n');
  expect(again).toBe(text);
  expect(rig.client.state.keyboards[rig.id]?.status).toBe('needs-definition');
});

test('a keyboard in use stays connected, and keeps what can be undone', async () => {
  const rig = await connect();
  const key = { keyboard: rig.id, layer: 0, row: 0, col: 0 };
  await settle(rig.client.call('keymap.set', { ...key, keycode: 'KC_A' }));
  const text = reportOf(rig);
  await settle(rig.client.call('edits.undo', { keyboard: rig.id }));
  expect(await text).toContain('> 04 00 00 00 a5\n< 04\n');
  expect([rig.keyboard.keycodeAt(0, 0, 0), rig.errors()]).toEqual([0, []]);
});

test('odd answers are written down as they came', async () => {
  const requests = {
    '04': 'silent',
    '12': 'echoed',
    '0c': 'twice',
    '0e': 'evision',
    '14': 'refused',
    '02 04': 'matrix',
  } as const;
  const text = await reportOf(await settled({ quirks: { requests } }));
  for (const exchange of [
    '# Status: unsupported\n# Problem: keys-unreadable',
    '> 04 00 00 00 a5\n\n',
    '> 12 00 00 02 a5\n< 12 00 00 02 a5\n',
    '> 0c a5\n< 0c 10\n< 0c 10\n',
    '> 0e 00 00 01 a5\n< 01 00 09 01 a5\n',
    '> 14 00 00 00 a5\n< ff 00 00 00 a5\n',
    '> 02 04 a5\n< 02 03\n',
  ]) {
    expect(text).toContain(exchange);
  }
  const chatty = await settled({ quirks: { unasked: ['c8 01 02'] }, replyMs: 300 });
  expect(await reportOf(chatty)).toContain('> 11 a5\n< c8\n< 11 04\n');
});

test('a silent keyboard gets only the first request, and is connected once it wakes', async () => {
  const keyboard = virtualKeyboard();
  keyboard.faults.asleep = true;
  const rig = await settled({ keyboard });
  await elapse(200);
  expect(await reportOf(rig)).toMatch(/# Status: not-answering[^]*\n> 01\n\n# Slowest/);
  expect(new Set(keyboard.requests.map(toHex))).toEqual(new Set(['01']));
  keyboard.faults.asleep = false;
  await elapse(10_000);
  expect(rig.state().isLoaded).toBe(true);
});

test.each([
  ['hangs', (keyboard: VirtualKeyboard) => (keyboard.faults.asleep = true), 'answered nothing'],
  ['restarts', (keyboard: VirtualKeyboard) => keyboard.unplug(), 'was gone'],
])('the report ends with the request at which a keyboard %s', async (_, fail, words) => {
  const rig = await settled({ bare: true });
  before(rig.keyboard, [0x0d], () => fail(rig.keyboard));
  const text = await reportOf(rig);
  expect(text.match(/^> .*/gm)?.at(-1)).toBe('> 0d a5');
  expect(text).toContain(`# Cut short: the keyboard ${words}`);
});

test("ZSA's firmware is not made to report its keys, and those that it reports are left out", async () => {
  const definition = fixture({ vendorId: '0x3297' });
  const unknown = await settled({ definition, bare: true, quirks: { zsa: true } });
  expect(await reportOf(unknown)).toContain('# Nothing was sent to this keyboard: zsa-firmware');
  expect(unknown.keyboard.requests).toEqual([]);

  const paired = await settled({ definition, quirks: { zsa: true } });
  before(paired.keyboard, [0x01], () => paired.keyboard.press(1, 2));
  expect((await reportOf(paired)).match(/^[<>].*/gm)).toEqual(['> 01', '< 04 fe']);
});

test('a keyboard that cannot be opened gives the reason, and no report', async () => {
  const keyboard = virtualKeyboard();
  keyboard.faults.openProblem = 'no-permission';
  await expect(reportOf(await settled({ keyboard }))).rejects.toMatchObject({
    code: 'no-permission',
  });
});

test("another program's unlock is not moved on", async () => {
  const keyboard = vialPad({ unlockKeys: [[0, 0]] });
  keyboard.answer(fromHex('fe 06'));
  keyboard.clearRequests();
  const text = await reportOf(await settled({ keyboard, allow: ['read', 'secrets'] }));
  expect(text).toMatch(/> 01\n< 01\n[^]*> fe 05\n< 00 01 00 00 ff/);
  expect(notReading(keyboard)).toEqual([]);
});
