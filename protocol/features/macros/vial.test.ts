import { describe, expect, test } from 'vitest';
import { connect, type Rig } from '../../../tests/support/hub';
import { toHex } from '../../bytes';
import { decodeActions, encodeSteps, scriptToSteps, vialMacroFormat } from '../../macros';
import { previewMacro } from '../../macros/preview';
import { fromHex } from '../../virtual/test-board';

const set = ({ client, id }: Rig, script: string) =>
  client.call('macros.set', { keyboard: id, index: 0, script });

/** The first macro's bytes, as the firmware itself reports them. */
function stored({ keyboard }: Rig): string {
  const bytes = keyboard.answer(fromHex('0e 00 00 1c')).subarray(4);
  return toHex(bytes.subarray(0, bytes.indexOf(0)));
}

function store({ keyboard }: Rig, hex: string): void {
  keyboard.answer(fromHex(`0f 00 00 1c ${hex}`));
}

async function move(from: Rig, to: Rig, isPartial = false) {
  const { text } = await from.client.call('layout.save', { keyboard: from.id });
  return to.client.call('layout.load', {
    keyboard: to.id,
    fileName: 'a',
    text,
    partial: isPartial,
  });
}

test.each([
  [0, 'a{KC_ENT}', '61 01 28'],
  [1, '{+KC_LSFT}a{-KC_LSFT}', '02 e1 61 03 e1'],
  [2, 'a{250}{KC_ENT}', '61 01 04 fb 01 01 01 28'],
  [4, '{65024}{255}', '01 04 ff ff 01 04 01 02'],
  [5, '{C(KC_C)}{+MO(1)}a{-MO(1)}', '01 05 06 01 01 06 01 51 61 01 07 01 51'],
  [6, '{TD(0)}{MO(1)}', '01 05 57 ff 01 05 21 52'],
])('protocol %i stores %s as %s', async (protocol, script, hex) => {
  const rig = await connect({ vial: { protocol } });
  expect((await set(rig, script)).script).toBe(script);
  expect(stored(rig)).toBe(hex);
});

test.each([
  [1, '{5}', 'macro-no-delays'],
  [4, '{65025}', 'macro-invalid-delay'],
  [4, '{MO(1)}', 'macro-keycode-unfit'],
  [6, '{KC_NO}', 'macro-keycode-unstorable'],
  [6, '{0xff01}', 'macro-keycode-unstorable'],
])('protocol %i refuses %s', async (protocol, script, code) => {
  const rig = await connect({ vial: { protocol } });
  await expect(set(rig, script)).rejects.toMatchObject({ code });
  expect(stored(rig)).toBe('');
});

test('a plain key after a two-byte one is warned of, unless the build is known to be recent', async () => {
  const [old, recent] = [
    await connect({ vial: { protocol: 5 } }),
    await connect({ vial: { protocol: 6 } }),
  ];
  expect((await set(old, '{KC_A}{C(KC_C)}b')).warnings).toEqual([]);
  const fault = { code: 'macro-key-fault', params: { key: 'KC_ENT', wide: 'C(KC_C)' } };
  expect((await set(old, '{C(KC_C)}b{KC_ENT}')).warnings).toMatchObject([fault]);
  expect((await set(recent, '{C(KC_C)}{KC_ENT}')).warnings).toEqual([]);
  expect((await move(recent, old, true)).notes).toContainEqual(
    expect.objectContaining({ cause: expect.objectContaining(fault) }),
  );
});

test('the preview types what a key with modifiers types', () => {
  const steps = scriptToSteps('{S(KC_A)}b{C(KC_C)}{+S(KC_B)}{-S(KC_B)}c', vialMacroFormat(6, 12));
  expect(previewMacro(steps).effects).toEqual(['Ab', [0xe0, 0x06], 'Bc']);
});

describe.each([
  ['keys held and released in one action', '01 02 e2 01 02 e1 01 03 e1 01 03 e2'],
  ['two delays in a row', '01 04 02 01 01 04 03 01'],
  ['text that is not ASCII', '67 72 c3 bc c3 9f 01 05 21 52'],
])('%s', (_, hex) => {
  test('survives a file byte for byte', async () => {
    const [from, to] = [
      await connect({ vial: { protocol: 6 } }),
      await connect({ vial: { protocol: 6 } }),
    ];
    store(from, hex);
    await move(from, to);
    expect(stored(to)).toBe(hex);
  });

  test('survives as a list of actions', () => {
    const [format, options] = [vialMacroFormat(6, 12), { anyText: true }];
    const bytes = Uint8Array.from(hex.split(' '), (each) => parseInt(each, 16));
    const { steps } = decodeActions(bytes, format, options);
    expect(toHex(encodeSteps(steps!, format, options))).toBe(hex);
  });
});

test('macros move between formats by their scripts, never by their bytes', async () => {
  const [via, five, six] = [
    await connect({ protocol: 12 }),
    await connect({ vial: { protocol: 5 } }),
    await connect({ vial: { protocol: 6 } }),
  ];
  // Its bytes go into the file too, since the script joins the two delays.
  store(six, '01 04 6f 28 01 04 02 01');
  await move(six, via, true);
  expect(stored(via)).toBe(toHex(new TextEncoder().encode('\x01\x049999|\x01\x0457|')));
  await move(via, five, true);
  expect(stored(five)).toBe('01 04 37 28 01 04 3a 01');

  await set(five, '{MO(1)}');
  await move(five, six, true);
  expect(stored(six)).toBe('01 05 21 52');

  store(six, 'c3 bc 01 05 21 52');
  for (const other of [via, five]) {
    const before = stored(other);
    const { notes } = await move(six, other, true);
    expect(notes.map(({ cause }) => cause?.code)).toContain('macro-bytes-unfit');
    expect(stored(other)).toBe(before);
  }
});
