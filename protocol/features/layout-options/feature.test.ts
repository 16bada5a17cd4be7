import { expect, test } from 'vitest';
import { connect, fixture } from '../../../tests/support/hub';

test('an option is set, and one that another program changed stays', async () => {
  const { client, keyboard, id, state } = await connect();
  keyboard.answer(Uint8Array.of(0x03, 0x02, 0, 0, 0, 0b010));
  await client.call('layoutOptions.set', { keyboard: id, option: 0, choice: 1 });
  expect(keyboard.layoutOptions()).toBe(0b110);
  expect(state().layoutOptions).toEqual({ status: 'ready', value: [1, 2] });
});

test.each([
  { option: 2, choice: 0 },
  { option: 1, choice: 3 },
])('%j does not exist, and nothing is sent', async (wrong) => {
  const { client, keyboard, id } = await connect();
  keyboard.clearRequests();
  const call = client.call('layoutOptions.set', { keyboard: id, ...wrong });
  await expect(call).rejects.toMatchObject({ code: 'no-such-option' });
  expect(keyboard.requests).toEqual([]);
});

test('firmware that keeps one byte refuses a ninth bit, and keeps the rest', async () => {
  const labels = Array.from({ length: 9 }, (_, option) => `Option ${option}`);
  const keys = labels.flatMap((_, at) => [0, 1].map((choice) => `0,${at}\n\n\n${at},${choice}`));
  const definition = fixture({ matrix: { rows: 1, cols: 9 }, layouts: { labels, keymap: [keys] } });
  const { client, keyboard, id, state } = await connect({ definition, layoutOptionBytes: 1 });
  await client.call('layoutOptions.set', { keyboard: id, option: 8, choice: 1 });
  const call = client.call('layoutOptions.set', { keyboard: id, option: 0, choice: 1 });
  await expect(call).rejects.toMatchObject({ code: 'option-not-kept' });
  expect(keyboard.layoutOptions()).toBe(1);
  expect(state().layoutOptions).toEqual({ status: 'ready', value: [0, 0, 0, 0, 0, 0, 0, 0, 1] });
});
