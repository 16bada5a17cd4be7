import { beforeEach, expect, test } from 'vitest';
import { elapse, type RigOptions, settle, useFakeClock } from '../../../tests/support/hub';
import { fullKeychron, keychronRequests } from '../../../tests/support/keychron-pad';
import { elsewhere, openPad, verdict } from '../../../tests/support/visits';
import { GESTURE_IDLE_MS } from '../menus/state';

beforeEach(useFakeClock);

const FACTORY = [0x2b, 255, 255];
const BLUE = [170, 255, 255];

async function open(options?: RigOptions) {
  const pad = await openPad({ ...fullKeychron(), ...options });
  const call = (command: string, input?: object): Promise<any> =>
    settle(pad.client.call(command as any, { keyboard: pad.id, ...input }));
  pad.keyboard.clearRequests();
  return {
    ...pad,
    call,
    paint: (cols: number[], isOngoing?: boolean, row = 1) =>
      call('keyColors.paint', {
        keys: cols.map((col) => ({ row, col })),
        color: [170, 255],
        isOngoing,
      }),
    colorAt: (col: number, when: 'live' | 'saved' = 'saved') =>
      pad.keyboard.keychron!.colors!.colorAt(1, col, when),
    shown: () => (pad.state().keyColors as any).value,
  };
}

test('a stroke shows at once, is saved once at its end, and is one step of undo', async () => {
  const pad = await open();
  await pad.paint([0], true);
  await pad.paint([1, 2], true);
  expect([pad.colorAt(2, 'live'), pad.colorAt(2)]).toEqual([BLUE, FACTORY]);
  await pad.paint([]);
  expect(keychronRequests(pad.keyboard)).toEqual(['a8 0a', 'a8 09', 'a8 0a', 'a8 09', 'a8 02']);
  expect([0, 2, 3].map((col) => pad.colorAt(col))).toEqual([BLUE, BLUE, FACTORY]);
  expect((await pad.exported((await pad.list())[0]!.id)).keywright.keyColors.colors['1,2']).toEqual(
    BLUE,
  );
  await pad.call('edits.undo');
  expect([0, 2].map((col) => pad.colorAt(col))).toEqual([FACTORY, FACTORY]);
  expect([pad.state().edits?.undo, verdict(pad.state().history!)]).toEqual([undefined, 'none']);
});

test('a stroke that nobody ends is saved after a pause, or by the next connection', async () => {
  const pad = await open();
  await pad.paint([0], true);
  await elapse(GESTURE_IDLE_MS + 100);
  expect(pad.colorAt(0)).toEqual(BLUE);
  await pad.paint([1], true);
  pad.keyboard.faults.asleep = true;
  await expect(pad.paint([])).rejects.toMatchObject({ code: 'not-answering' });
  pad.keyboard.faults.clear();
  await settle(
    pad.client.until(({ keyboards }) => (keyboards[pad.id] as any)?.isLoaded || undefined),
  );
  expect(pad.colorAt(1)).toEqual(BLUE);
});

test('a key without a light, or an animation that there is not, is refused', async () => {
  const pad = await open();
  for (const col of [3, 4, 255]) {
    await expect(pad.paint([0, col], false, col === 3 ? 2 : 0)).rejects.toMatchObject({
      code: 'no-key-light',
    });
  }
  await expect(pad.call('keyColors.setAnimation', { animation: 5 })).rejects.toMatchObject({
    code: 'outside-choices',
  });
  expect(keychronRequests(pad.keyboard)).toEqual([]);
});

test('a page that comes twice is not taken for the next', async () => {
  const pad = await open({ replyMs: 2, quirks: { requests: { 'a8 09': 'twice' } } });
  expect(pad.shown().colors).toEqual([[0, 255, 255], ...Array(10).fill(FACTORY), null]);
});

test('colours and animation are restored, and their differences name key and colour', async () => {
  const pad = await open();
  await settle(
    pad.client.call('keymap.set', { keyboard: pad.id, layer: 0, row: 1, col: 1, keycode: 'KC_W' }),
  );
  await pad.paint([1, 2]);
  await pad.call('keyColors.setAnimation', { animation: 2 });
  const { text } = await pad.call('layout.save');
  elsewhere(pad.keyboard, 'a8 0a 05 02 00 00 ff 00 00 00', 'a8 08 00', 'a8 02');
  const { changes } = await settle(pad.preview({ fileName: 'pad.json', text }));
  expect(changes.map((each: any) => `${each.label}: ${each.from} > ${each.to}`)).toEqual([
    'Animation of the key colors: Steady > Animation 2',
    'Color of W: white #ffffff > blue #0000ff',
    'Color of the key in row 1, column 2: unlit > blue #0000ff',
  ]);
  await pad.call('layout.load', { fileName: 'pad.json', text, only: 'lighting' });
  await settle(pad.replug());
  expect([pad.colorAt(1), pad.shown().animation]).toEqual([BLUE, 2]);
});
