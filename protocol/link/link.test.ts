import { beforeEach, expect, test } from 'vitest';
import { settle, useFakeClock, virtualKeyboard } from '../../tests/support/hub';
import { viaDialect } from '../firmware/via/dialect';
import { Link } from './link';

beforeEach(useFakeClock);

const GET_KEY = [0x04, 0, 0, 0];

function open(write?: (report: Uint8Array, send: () => void) => Promise<void>) {
  const keyboard = virtualKeyboard();
  const port = {
    async write(report: Uint8Array) {
      const send = () => keyboard.receive(report);
      return write ? write(report, send) : send();
    },
  };
  const link = new Link(port, viaDialect, { skipped: () => undefined, failed: () => undefined });
  keyboard.listen({ report: (bytes) => link.receive(bytes), lost: () => undefined });
  return { keyboard, link };
}

test('a late reply is not taken for the answer to an equal request', async () => {
  const { keyboard, link } = open();
  keyboard.faults.delay(1, { ms: 600 });
  keyboard.faults.delay(1, { ms: 100, skip: 1 });
  expect((await settle(link.request(GET_KEY)))[5]).toBe(0);
  keyboard.answer(Uint8Array.of(0x05, 0, 0, 0, 0, 4));
  expect((await settle(link.request(GET_KEY)))[5]).toBe(4);
});

test('a request that acts each time is sent once, however late its reply', async () => {
  const { keyboard, link } = open();
  keyboard.faults.delay(1, { ms: 4000 });
  await settle(link.request([0x03, 0x05, 1], { once: true }));
  expect(keyboard.requests).toHaveLength(1);
});

test('a write that never returns runs into the deadline', async () => {
  const { link } = open(() => new Promise(() => undefined));
  await expect(settle(link.request(GET_KEY))).rejects.toMatchObject({ code: 'not-answering' });
});

test.each([
  [3, { status: 'fulfilled' }],
  [4, { reason: { code: 'send-failed' } }],
])('after %i failed writes a request is %j', async (failures, outcome) => {
  const { link } = open(async (_, send) => (failures-- > 0 ? Promise.reject(new Error()) : send()));
  expect(await settle(Promise.allSettled([link.request(GET_KEY)]))).toMatchObject([outcome]);
});

test('a command that the firmware lacks does not end the link', async () => {
  const { link } = open();
  await expect(settle(link.request([0x70]))).rejects.toMatchObject({ code: 'not-handled' });
  expect((await settle(link.request([0x11])))[1]).toBe(4);
});

test('a request that acts each time is not sent again after a failed write', async () => {
  const { keyboard, link } = open(async (report, send) => {
    if (report[0] !== 0x03) return send();
    keyboard.faults.drop();
    send();
    throw new Error('timed out');
  });
  const asked = settle(link.request([0x03, 0x05, 1], { once: true }));
  await expect(asked).rejects.toMatchObject({ code: 'unconfirmed' });
  expect(keyboard.requests.map(([id]) => id)).toEqual([0x03, 0x01]);
});

test('a request that is never answered is waited for once, and then not sent', async () => {
  const { keyboard, link } = open();
  keyboard.odd.quirks = { requests: { '04': 'silent' } };
  expect(await settle(link.ask(GET_KEY))).toBeUndefined();
  keyboard.clearRequests();
  expect(await link.ask([0x04, 1, 1, 1])).toBeUndefined();
  expect(keyboard.requests).toEqual([]);
});

test('a request that has worked before outlasts seven lost replies', async () => {
  let losses = 0;
  const { link } = open(async ([id], send) => void ((id === 0x04 && losses-- > 0) || send()));
  await settle(link.request(GET_KEY));
  losses = 7;
  expect(await settle(link.ask(GET_KEY))).toBeDefined();
});

test("the fence's reply is not taken for a reply that has no echo", async () => {
  const { keyboard, link } = open();
  await settle(link.request([0x01]));
  keyboard.faults.drop(2);
  expect((await settle(link.request([0x11], { matches: () => true })))[0]).toBe(0x11);
});
