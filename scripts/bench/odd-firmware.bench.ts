import { DEFAULT_TIMING } from '../../protocol/link/link';
import { menuModelOf } from '../../protocol/layout/board';
import type { VirtualKeyboardOptions } from '../../protocol/virtual/keyboard';
import { driver } from '../../tests/support/backups';
import { startRig } from '../../tests/support/hub-rig';
import { filledPad, litPad } from '../../tests/support/odd-firmware';
import type { Row } from './row';

type Pad = ReturnType<typeof driver>;

const DEADLINE_MS = DEFAULT_TIMING.waitsMs.reduce((sum, waitMs) => sum + waitMs);
const SAVE = 0x09;
const SPEED = 3;

async function withPad<Result>(
  options: Partial<VirtualKeyboardOptions>,
  work: (pad: Pad) => Promise<Result>,
): Promise<Result> {
  const pad = driver(await startRig({ keyboard: filledPad('first', options) }));
  try {
    await pad.loaded();
    return await work(pad);
  } finally {
    await pad.hub.stop();
  }
}

/** The reports of a drag of 50 steps, and the saves of a restore of the two values that differ. */
function countLighting(vendorId: string) {
  return withPad({ definition: litPad({ vendorId }) }, async (pad) => {
    const { client, keyboard, id } = pad;
    const { controls } = menuModelOf(pad.state());
    const set = (valueId: number, value: number, isOngoing?: boolean) => {
      const control = controls.find(({ slot }) => slot.path[1] === valueId)!.id;
      return client.call('menus.set', { keyboard: id, control, value, isOngoing });
    };
    const before = await pad.take();
    keyboard.clearRequests();
    for (let step = 1; step <= 50; step++) await set(SPEED, 100 + step, step < 50);
    const drag = keyboard.requests.length;
    await set(1, 99);
    keyboard.clearRequests();
    await pad.restore(before.id);
    return { drag, restoreSaves: keyboard.requests.filter(([first]) => first === SAVE).length };
  });
}

/** How long connecting takes where these requests are met with silence, and all that follows it. */
async function timeSilence(...requests: string[]) {
  const quirks = { requests: Object.fromEntries(requests.map((id) => [id, 'silent'] as const)) };
  const startMs = performance.now();
  return withPad({ quirks }, async (pad) => {
    const connectedMs = performance.now();
    const { id } = await pad.take();
    await pad.setKey(0, 0, 'KC_Z');
    await pad.save();
    await pad.restore(id);
    return { firstMs: connectedMs - startMs, laterMs: performance.now() - connectedMs };
  });
}

export async function measure(): Promise<Row[]> {
  const [stock, keychron] = [await countLighting('0x4B57'), await countLighting('0x3434')];
  const [buffer, values] = [await timeSilence('12'), await timeSilence('08')];
  // Anything that waited for a reply again would take this long at least.
  const oneWaitMs = Math.min(...DEFAULT_TIMING.waitsMs);
  return [
    {
      name: 'Keychron: more for a drag',
      value: keychron.drag - stock.drag,
      unit: 'reports',
      target: 1,
      least: 1,
    },
    {
      name: 'Keychron: restore two values',
      value: keychron.restoreSaves,
      unit: 'saves',
      target: 3,
      least: 3,
    },
    { name: 'Connect, no keymap buffer', value: buffer.firstMs, unit: 'ms', target: DEADLINE_MS },
    { name: 'Then remap, save and restore', value: buffer.laterMs, unit: 'ms', target: oneWaitMs },
    { name: 'Connect, four silent values', value: values.firstMs, unit: 'ms', target: DEADLINE_MS },
    { name: 'Then remap, save and restore', value: values.laterMs, unit: 'ms', target: oneWaitMs },
  ];
}
