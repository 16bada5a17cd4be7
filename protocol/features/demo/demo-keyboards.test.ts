import { expect, test } from 'vitest';
import { connect, untilLoaded } from '../../../tests/support/hub';
import { demoKeyboardsOf } from './demo-keyboards';
import { demoSerial } from '../../virtual/serial-numbers';

test('a demo whose code failed to load can be started again', async () => {
  const { client, hub } = await connect();
  const failing = demoKeyboardsOf(hub).plug(demoSerial('split'), () =>
    Promise.reject(new Error('offline')),
  );
  await expect(failing).rejects.toThrow('offline');
  const { keyboard } = await client.call('demo.start', { demo: 'split' });
  expect((await untilLoaded(client, keyboard!)).name).toBe('Keywright Split');
});
