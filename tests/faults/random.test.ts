import { expect, test } from 'vitest';
import type { Faults } from '../../protocol/virtual/faults';
import { attachClient, connect, definitionOf, elapse, settle, useFakeClock } from '../support/hub';
import { BOARD, heldBy, PAD_SOURCE, range } from './model/contents';
import { Model } from './model/model';
import { Random } from './model/random';

const OPERATIONS_PER_SEED = 500;
const SEEDS = range(process.env.MODE === 'soak' ? 200 : 2).map((at) => at + 1);
const MAX_RECONNECT_MS = 60_000;

/** Reports have no checksum, so damage goes to the echo: in a value, nobody could tell. */
function planFault(faults: Faults, random: Random): void {
  const skip = random.below(random.pick([4, 20, 70]));
  const count = 1 + random.below(4);
  random.pick([
    () => faults.drop(count, { skip }),
    () => faults.drop(4, { skip }),
    () => faults.delay(count, { skip, ms: random.pick([100, 700, 1700, 6000]) }),
    () => faults.damageEcho(count, { skip }),
    () => faults.shorten(count, { skip }),
    () => faults.unplugAfter(1 + skip, { applied: random.below(2) === 0 }),
  ])();
}

test.each(SEEDS)('three clients lose nothing to a faulty keyboard, seed %i', async (seed) => {
  useFakeClock();
  const random = new Random(seed);
  const serialNumber = seed % 2 === 0 ? 'A17' : undefined;
  const rig = await connect({ ...BOARD, definition: definitionOf(PAD_SOURCE), serialNumber });
  const { hub, keyboard, id } = rig;
  const clients = [rig.client, await attachClient(hub), await attachClient(hub)];
  await settle(rig.client.call('history.chooseMacros', { choice: 'store' }));
  const model = new Model(heldBy(keyboard), random);
  const connection = () => hub.devices.all()[0]?.connected();

  /** Waits until the keyboard is fully read, and no harmed reply is left on the cable. */
  async function recover(): Promise<void> {
    keyboard.faults.clear();
    for (let waitedMs = 0; waitedMs < MAX_RECONNECT_MS; waitedMs += 250) {
      rig.adapter.plug(keyboard);
      if (connection()?.state.isLoaded) {
        const read = rig.client.call('keymap.get', { keyboard: id, layer: 0, row: 0, col: 0 });
        if ((await settle(Promise.allSettled([read])))[0].status === 'fulfilled') return;
      }
      await elapse(250);
    }
    throw new Error('The keyboard did not come back');
  }

  for (let done = 0; done < OPERATIONS_PER_SEED;) {
    const before = connection();
    for (let faults = random.below(3); faults > 0; faults--) planFault(keyboard.faults, random);
    const count = Math.min(1 + random.below(3), OPERATIONS_PER_SEED - done);
    const operations = range(count).map(() => model.next());
    const sent = operations.map(({ send }) => send(random.pick(clients), id));
    const answers = await settle(Promise.allSettled(sent));
    operations.forEach((operation, at) => model.record(operation, answers[at]!));
    done += count;
    // Long enough for the snapshot that follows a pause in editing.
    if (random.below(10) === 0) await elapse(11_000);
    await recover();
    if (connection() !== before) model.reconnected();
    await settle(model.resume(rig.client, rig.state(), () => heldBy(keyboard)));
    const states = clients.map(({ state }) => state.keyboards[id]);
    const shown = states.filter((state) => state?.status === 'ready');
    expect(shown).toHaveLength(clients.length);
    model.check(heldBy(keyboard), shown);
  }

  expect(rig.errors()).not.toContain('unexpected');
  expect(model.counts.acknowledged).toBeGreaterThan(OPERATIONS_PER_SEED / 3);
  expect(model.counts.cutOff).toBeGreaterThan(OPERATIONS_PER_SEED / 20);
});
