import { beforeEach, expect, test } from 'vitest';
import { settle, useFakeClock } from '../../../tests/support/hub';
import { filledPad, litPad } from '../../../tests/support/odd-firmware';
import { elsewhere, openPad } from '../../../tests/support/visits';
import { menuModelOf } from '../../layout/board';

beforeEach(useFakeClock);

const [BRIGHTNESS, EFFECT, SPEED, COLOR] = [1, 2, 3, 4];

async function open(vendorId = '0x3434') {
  const keyboard = filledPad('first', {
    definition: litPad({ vendorId }),
    quirks: { oneValuePerSave: true },
  });
  const pad = await openPad({ keyboard });
  keyboard.clearRequests();
  const { controls } = menuModelOf(pad.state());
  return {
    ...pad,
    set(valueId: number, value: number | [number, number], isOngoing?: boolean) {
      const control = controls.find(({ slot }) => slot.path[1] === valueId)!.id;
      return settle(pad.client.call('menus.set', { keyboard: pad.id, control, value, isOngoing }));
    },
    saved: (valueId: number) => keyboard.customValue([3, valueId], 'saved'),
    saves: () => keyboard.requests.filter(([id]) => id === 0x09).length,
  };
}

test.each(['0x3434', '0x362D'])(
  'on %s a drag costs one more save, and outlasts what was left unsaved',
  async (id) => {
    const pad = await open(id);
    elsewhere(pad.keyboard, '07 03 01 40');
    for (const value of [50, 60, 70]) await pad.set(SPEED, value, value < 70);
    expect([pad.saved(SPEED), pad.saves()]).toEqual([[70], 2]);
    await settle(pad.client.call('edits.undo', { keyboard: pad.id }));
    expect(pad.saved(SPEED)).toEqual([0x10]);
  },
);

test('two drags at once are both stored', async () => {
  const pad = await open();
  for (const value of [50, 60, 70]) {
    await pad.set(SPEED, value, value < 70);
    await pad.set(BRIGHTNESS, value + 1, value < 70);
  }
  expect([SPEED, BRIGHTNESS].map(pad.saved)).toEqual([[70], [71]]);
});

test('the colour of lights that are off is restored, and they stay off', async () => {
  const pad = await open();
  await pad.set(EFFECT, 0);
  const { id } = await settle(pad.take());
  await pad.set(EFFECT, 2);
  await pad.set(COLOR, [1, 2]);
  await pad.set(EFFECT, 0);
  await settle(pad.restore(id));
  expect([EFFECT, COLOR].map(pad.saved)).toEqual([[0], [0x20, 0x30]]);
});

test('a save that a lost connection owes stores the last value', async () => {
  const pad = await open();
  await pad.set(SPEED, 50, true);
  await pad.set(BRIGHTNESS, 60, true);
  pad.keyboard.faults.asleep = true;
  await expect(pad.set(BRIGHTNESS, 61)).rejects.toMatchObject({ code: 'not-answering' });
  pad.keyboard.faults.clear();
  await settle(
    pad.client.until(({ keyboards }) => keyboards[pad.id]?.status === 'ready' || undefined),
  );
  expect([SPEED, BRIGHTNESS].map(pad.saved)).toEqual([[50], [60]]);
});
