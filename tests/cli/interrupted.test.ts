import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openDatabase } from '../../daemon/store/database';
import { tempFolder } from '../support/cli';
import { definitionOf, type Rig, startRig } from '../support/hub-rig';
import { failure, PAD, printed, virtualPad } from './fixtures';

/** A profile and a data folder, as `work` leaves them when the cable comes out after a `command`. */
async function cutOff(command: number, work: (rig: Rig) => Promise<unknown>) {
  const [pad, dataDir] = [virtualPad(), tempFolder()];
  const database = await openDatabase(dataDir);
  let seen = 0;
  const rig: Rig = await startRig({
    definition: definitionOf(JSON.stringify(PAD)),
    store: database.store,
    onReport(direction, bytes) {
      if (direction === '>' && bytes[0] === command && ++seen === 2)
        rig.keyboard.faults.unplugAfter(1);
    },
  });
  await rig.loaded();
  await expect(work(rig)).rejects.toThrow();
  await rig.hub.stop();
  await database.close();
  writeFileSync(pad.state, rig.keyboard.eeprom());
  return (...args: string[]) => pad.run(...args, '--data-dir', dataDir);
}

test('list finishes a macro save that was cut off, and says so once', async () => {
  const script = 'long enough for several reports '.repeat(4);
  const run = await cutOff(0x0f, ({ client, id }) =>
    client.call('macros.set', { keyboard: id, index: 0, script }),
  );
  expect((await run('list')).stderr).toMatch(/^note: .*It is now finished/);
  expect(await run('macro', 'get', '0')).toEqual(printed(script));
});

const layersOf = (name: string) => new Array(4).fill(new Array(6).fill(name));

function cutOffLoad() {
  const file = { name: 'Pad', vendorProductId: 0x4b577e57, layers: layersOf('KC_A') };
  return cutOff(0x13, ({ client, id }) =>
    client.call('layout.load', { keyboard: id, fileName: 'a.json', text: JSON.stringify(file) }),
  );
}

test.each([
  ['--finish', 'KC_A'],
  ['--undo', 'KC_NO'],
])('load %s settles a load that was cut off', async (way, keycode) => {
  const run = await cutOffLoad();
  expect((await run('history')).stderr).toContain('Loading a.json was cut off');
  expect(await run('load', way)).toMatchObject({ code: 0, stderr: '' });
  expect(JSON.parse((await run('save')).stdout).layers).toEqual(layersOf(keycode));
  expect(await run('load', way)).toEqual(failure(1, 'Test Pad'));
});

test('history --dismiss leaves a load that was cut off as it is, and ends the offer', async () => {
  const run = await cutOffLoad();
  const halfway = (await run('save')).stdout;
  expect(halfway).toMatch(/KC_A[^]*KC_NO/);
  await run('history', '--dismiss');
  expect(await run('save')).toEqual({ code: 0, stdout: halfway, stderr: '' });
});
