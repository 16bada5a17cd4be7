import { beforeEach, expect, test, vi } from 'vitest';
import {
  connect,
  elapse,
  fixture,
  plugIn,
  useFakeClock,
  virtualKeyboard,
} from '../../../tests/support/hub';

beforeEach(useFakeClock);

const definition = fixture({ vendorId: '0x3297' });
const TURNED_AWAY = { status: 'unsupported', problem: { code: 'zsa-firmware' } };

test('a ZSA keyboard without a definition is named, and never opened', async () => {
  const rig = await plugIn({ definition, quirks: { zsa: true }, bare: true });
  const opened = vi.spyOn(rig.adapter, 'open');
  await rig.client.call('keyboards.reconnect', { keyboard: rig.id });
  await elapse(60_000);
  expect(rig.client.state.keyboards[rig.id]).toMatchObject(TURNED_AWAY);
  expect(opened).not.toHaveBeenCalled();
  expect(rig.keyboard.requests).toEqual([]);
});

test('any other is known by its answer to one request, and its keys reach no log', async () => {
  const quirks = { zsa: true, unasked: ['06 0b 05 fe', '07 0b 05 fe'] };
  const keyboard = virtualKeyboard({ quirks });
  const { client, id } = await plugIn({ keyboard });
  await elapse(100);
  keyboard.press(5, 11);
  await elapse(60_000);
  expect(client.state.keyboards[id]).toMatchObject(TURNED_AWAY);
  expect(keyboard.requests).toHaveLength(1);
  expect(client.state.errors).toEqual([]);
  expect(await client.call('errors.commandLog', {})).toMatchObject([{ reply: '04 fe' }]);
});

test('a ZSA model that runs VIA firmware works', async () => {
  expect((await connect({ definition })).state().protocol).toBe(12);
});
