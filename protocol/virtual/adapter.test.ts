import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { VirtualAdapter } from './adapter';
import { VirtualKeyboard } from './keyboard';
import { fromHex, testBoard, toHex } from './test-board';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const deaf = { report() {}, lost() {} };

async function connect(replyMs = 0) {
  const adapter = new VirtualAdapter();
  const keyboard = new VirtualKeyboard({ definition: testBoard(), replyMs });
  adapter.plug(keyboard);
  const device = (await adapter.list())[0]!;
  const heard: string[] = [];
  const port = await adapter.open(device, {
    report: (bytes) => heard.push(toHex(bytes)),
    lost: () => heard.push('lost'),
  });
  const send = async (...requests: string[]) => {
    for (const request of requests) await port.write(fromHex(request));
    await vi.advanceTimersByTimeAsync(0);
  };
  return { adapter, keyboard, device, port, heard, send };
}

test('a reply comes later, but needs no timer', async () => {
  const { port, heard } = await connect();
  void port.write(fromHex('01'));
  expect(heard).toEqual([]);
  for (let turn = 0; turn < 10; turn++) await Promise.resolve();
  expect(heard).toEqual(['01 00 0c']);
});

test('replies wait behind a delayed one', async () => {
  const { keyboard, heard, send } = await connect(10);
  keyboard.faults.delay(1, { ms: 500, skip: 1 });
  await send('01', '11', '0c');
  await vi.advanceTimersByTimeAsync(519);
  expect(heard).toEqual(['01 00 0c']);
  await vi.runAllTimersAsync();
  expect(heard).toEqual(['01 00 0c', '11 04', '0c 10']);
});

test('faults hit the replies that they name, whose requests still apply', async () => {
  const { keyboard, heard, send } = await connect();
  keyboard.faults.drop(2);
  keyboard.faults.damageEcho(1, { skip: 2 });
  keyboard.faults.shorten(1, { skip: 3 });
  await send('05 00 00 01 00 04', '01', '11', '04 00 00 01', '04 00 00 01');
  expect(heard).toEqual(['51 04', '04 00 00 01', '04 00 00 01 00 04']);
});

test('asleep it neither applies nor answers', async () => {
  const { keyboard, heard, send } = await connect();
  keyboard.faults.asleep = true;
  await send('05 00 00 01 00 04');
  keyboard.faults.clear();
  await send('04 00 00 01');
  expect(heard).toEqual(['04 00 00 01']);
});

test('a report that nobody asked for arrives in its turn', async () => {
  const { keyboard, heard, send } = await connect();
  keyboard.notify([0xaa, 0x01]);
  await send('11');
  expect(heard).toEqual(['aa 01', '11 04']);
});

test.each([true, false])('the cable comes out at the nth report, applied: %s', async (applied) => {
  const { adapter, keyboard, heard, send } = await connect();
  keyboard.faults.unplugAfter(2, { applied });
  await send('11');
  await send('05 00 00 00 00 04');
  expect(heard).toEqual(['11 04', 'lost']);
  expect(keyboard.keycodeAt(0, 0, 0)).toBe(applied ? 4 : 0);
  expect(await adapter.list()).toEqual([]);
  await expect(send('01')).rejects.toMatchObject({ code: 'unplugged' });
});

test('a replug is announced, and leaves old paths and late replies behind', async () => {
  const { adapter, keyboard, device, send } = await connect(100);
  let changes = 0;
  adapter.watch(() => changes++);
  await send('01');
  adapter.unplug(keyboard);
  adapter.plug(keyboard, { bare: true });
  const replugged = (await adapter.list())[0]!;
  const late: Uint8Array[] = [];
  await adapter.open(replugged, { ...deaf, report: (bytes) => late.push(bytes) });
  await vi.runAllTimersAsync();

  expect([changes, late]).toEqual([2, []]);
  expect([device.virtual, replugged.virtual]).toEqual([testBoard(), undefined]);
  await expect(adapter.open(device, deaf)).rejects.toMatchObject({ code: 'open-failed' });
});

test('one port at a time is open, and a closed one hears nothing', async () => {
  const { adapter, keyboard, device, port, heard } = await connect();
  await expect(adapter.open(device, deaf)).rejects.toMatchObject({ code: 'device-busy' });
  await port.close();
  keyboard.faults.openProblem = 'no-permission';
  await expect(adapter.open(device, deaf)).rejects.toMatchObject({ code: 'no-permission' });
  keyboard.faults.openProblem = undefined;
  await adapter.open(device, deaf);
  adapter.unplug(keyboard);
  expect(heard).toEqual([]);
});
