import { expect, onTestFinished, test } from 'vitest';
import type { StoreWrite } from '../../protocol/hub/store';
import { viaFile } from '../../tests/support/backups';
import { connect, elapse, settle, untilLoaded, useFakeClock } from '../../tests/support/hub';
import { call, setConnection, useConnection } from './store';

test("a page shows an edit of its own hub's file only once that is stored", async () => {
  const { client, store } = await connect();
  const { keyboard } = await client.call('files.open', viaFile());
  await untilLoaded(client, keyboard);
  useFakeClock();
  setConnection('demo', client);
  onTestFinished(() => setConnection('connecting'));
  const shown = () => Object(useConnection.getState().hub?.keyboards[keyboard]).keymap[0][0];
  const write = store.write.bind(store);
  store.write = async (writes: readonly StoreWrite[]) => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    return write(writes);
  };
  const edit = call('keymap.set', { keyboard, layer: 0, row: 0, col: 0, keycode: 'KC_B' });
  await elapse(90);
  expect([Object(client.state.keyboards[keyboard]).keymap[0][0], shown()]).toEqual([5, 4]);
  await settle(edit);
  expect(shown()).toBe(5);
});
