import { expect, test } from 'vitest';
import { MemoryStore } from '../../protocol/hub/memory-store';
import { formatUsbIds } from '../../protocol/usb-id';
import type { Faults } from '../../protocol/virtual/faults';
import { attachClient, elapse, settle, useFakeClock, virtualKeyboard } from '../support/hub';
import { startMortal } from '../support/mortal-hub';
import { range } from './model/contents';
import { KINDS, type Pad } from './model/operations';
import { canDamageEcho, PADS } from './model/pads';
import { Random } from './model/random';
import { IS_SOAK, type Life, printProgress, Run } from './model/run';

const OPERATIONS_PER_SEED = IS_SOAK ? 500 : 400;
/** The families take turns. */
const RUNS = range(IS_SOAK ? 200 : 4).map((at) => {
  const pad = PADS[at % PADS.length]!;
  return [pad.family, at + 1, pad] as const;
});
const kindsSeen = new Set<string>();
const totals = { operations: 0, cutOff: 0, kills: 0 };

/** Reports have no checksum, so damage goes to the echo: in a value, nobody could tell. */
function planFault(faults: Faults, random: Random, pad: Pad): void {
  const skip = random.below(random.pick([4, 20, 90]));
  const count = 1 + random.below(4);
  random.pick([
    () => faults.drop(count, { skip }),
    () => faults.drop(4, { skip }),
    () => faults.delay(count, { skip, ms: random.pick([100, 700, 1700, 6000]) }),
    () => (canDamageEcho(pad) ? faults.damageEcho(count, { skip }) : faults.drop(count, { skip })),
    () => faults.shorten(count, { skip }),
    () => faults.unplugAfter(1 + skip, { applied: random.below(2) === 0 }),
  ])();
}

test.each(RUNS)('three clients lose nothing to a faulty %s, seed %i', async (_, seed, pad) => {
  useFakeClock();
  const random = new Random(seed);
  const serialNumber = seed % 2 === 0 ? 'A17' : undefined;
  const keyboard = virtualKeyboard({ ...pad.options, ...(serialNumber && { serialNumber }) });
  const ids = formatUsbIds(keyboard.board);
  const store = new MemoryStore();

  async function start(): Promise<Life> {
    const { hub, adapter, client, kill } = await startMortal({ keyboard, store });
    const clients = [client, await attachClient(hub), await attachClient(hub)];
    return {
      clients,
      plug: (each) => adapter.plug(each),
      unplug: (each) => adapter.unplug(each),
      async kill() {
        kill();
        for (const each of clients) each.close();
      },
    };
  }

  const run = await Run.start(
    {
      pad,
      keyboard,
      twin: serialNumber ? undefined : virtualKeyboard(pad.options),
      id: serialNumber ? `${ids}:${serialNumber}` : ids,
      start,
      planFault: () => planFault(keyboard.faults, random, pad),
      settle,
      wait: elapse,
    },
    random,
  );
  const { counts } = run.model;
  while (counts.operations < OPERATIONS_PER_SEED) {
    const count = Math.min(1 + random.below(3), OPERATIONS_PER_SEED - counts.operations);
    await run.round(count, { faults: random.below(3), kills: random.below(12) === 0 });
    // Long enough for the snapshot that follows a pause in editing.
    if (random.below(10) === 0) await elapse(11_000);
    const event = random.below(20);
    if (event === 0) await run.reflash();
    if (event === 1 && !serialNumber) await run.swap();
  }
  await run.end();

  expect(counts.acknowledged).toBeGreaterThan(OPERATIONS_PER_SEED / 3);
  expect(counts.cutOff).toBeGreaterThan(OPERATIONS_PER_SEED / 20);
  expect(run.kills).toBeGreaterThan(0);
  for (const kind of run.model.acknowledgedKinds) kindsSeen.add(kind);
  expect(keyboard.keychron?.forbidden ?? []).toEqual([]);
  totals.operations += counts.operations;
  totals.cutOff += counts.cutOff;
  totals.kills += run.kills;
  if (seed % 5 === 0) {
    const { operations, cutOff, kills } = totals;
    const all = RUNS.length * OPERATIONS_PER_SEED;
    printProgress(`${operations} of ${all} operations: ${cutOff} cut off, ${kills} hubs ended`);
  }
});

test('those runs got through every kind of command and event', () => {
  expect(kindsSeen).toEqual(new Set([...KINDS, ...PADS.flatMap(({ kinds }) => kinds)]));
});
