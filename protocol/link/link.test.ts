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
