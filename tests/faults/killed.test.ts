import Sqlite from 'better-sqlite3';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { connectToDaemon } from '../../daemon/cli/running-daemon';
import { formatUsbIds } from '../../protocol/usb-id';
import { VirtualAdapter } from '../../protocol/virtual/adapter';
import type { Faults } from '../../protocol/virtual/faults';
import { cleanUp, tempFolder } from '../support/cli';
import { startDaemon } from '../support/daemon';
import { DAMAGES, databaseIn, deleteDatabase, filesBeside } from '../support/database-faults';
import { virtualKeyboard } from '../support/hub';
import { serveHid } from '../support/remote-hid/server';
import { range } from './model/contents';
import type { Pad } from './model/operations';
import { canDamageEcho, PADS } from './model/pads';
import { vendorPad } from './model/pads/vendor';
import { Random } from './model/random';
import { IS_SOAK, type Life, printProgress, Run } from './model/run';

const KILLS_A_FAMILY = IS_SOAK ? 10 : 1;
const KILLS = KILLS_A_FAMILY * PADS.length;
const ROUNDS_BEFORE_KILL = 4;
const HARMS = [
  deleteDatabase,
  ...Object.values(DAMAGES).map((damage) => (dataDir: string) => {
    // Otherwise the write-ahead log may have a copy of every page that is hit.
    new Sqlite(databaseIn(dataDir)).exec('PRAGMA wal_checkpoint(TRUNCATE)').close();
    damage(databaseIn(dataDir));
  }),
];

afterAll(cleanUp);

function integrityOf(dataDir: string): unknown {
  // Read-only, so that the daemon itself has to recover the write-ahead log.
  const sqlite = new Sqlite(databaseIn(dataDir), { readonly: true });
  try {
    return sqlite.pragma('integrity_check', { simple: true });
  } finally {
    sqlite.close();
  }
}

/** The clock is real here, so each fault is one that the link gets over soon. */
function planFault(faults: Faults, random: Random, pad: Pad): void {
  const skip = random.below(random.pick([4, 30]));
  random.pick([
    () => faults.drop(1, { skip }),
    () => faults.delay(1, { skip, ms: random.pick([50, 600]) }),
    () => (canDamageEcho(pad) ? faults.damageEcho(1, { skip }) : faults.drop(1, { skip })),
    () => faults.shorten(1, { skip }),
    () => faults.unplugAfter(1 + skip, { applied: random.below(2) === 0 }),
  ])();
}

test(
  'a daemon that is killed in mid-write, with a faulty keyboard and disk, loses nothing',
  { timeout: KILLS * 60_000 },
  async () => {
    const [dataDir, configs] = [tempFolder(), join(tempFolder(), 'configs.json')];
    const config = { vendorId: '0x4B57', productId: '0x0F01', ...vendorPad.options.config };
    writeFileSync(configs, JSON.stringify([config]));
    const random = new Random(1);
    const adapter = new VirtualAdapter();
    const { env, close } = await serveHid(adapter);
    onTestFinished(close);
    let hasDrafts = false;
    /** The next family's run goes on with the daemon that the last one has left. */
    let living: Life | undefined;

    async function start(): Promise<Life> {
      const daemon = await startDaemon(['--configs', configs], { dataDir, env });
      const clients = await Promise.all(
        range(3).map(async () => (await connectToDaemon(dataDir))!),
      );
      const client = clients[0]!;
      for (const { source: text } of hasDrafts ? [] : PADS) {
        if (text) await client.call('definitions.addDraft', { fileName: 'pad.json', text });
      }
      hasDrafts = true;
      const scan = () => Promise.allSettled([client.call('keyboards.scan', {})]);
      return {
        clients,
        plug(each) {
          adapter.plug(each, { bare: true });
          return scan();
        },
        unplug(each) {
          adapter.unplug(each);
          return scan();
        },
        async kill() {
          living = undefined;
          await daemon.stop('SIGKILL');
          expect(integrityOf(dataDir)).toBe('ok');
        },
      };
    }

    let [allKills, cutOff] = [0, 0];
    for (const [turn, pad] of PADS.entries()) {
      // It lives in this process, so that it outlives the daemon with all that it has not saved.
      const keyboard = virtualKeyboard(pad.options);
      const run = await Run.start(
        {
          pad,
          keyboard,
          twin: virtualKeyboard(pad.options),
          id: formatUsbIds(keyboard.board),
          start: async () => (living ??= await start()),
          planFault: () => planFault(keyboard.faults, random, pad),
          settle: (work) => work,
          wait,
        },
        random,
      );
      const { counts } = run.model;
      const { journaled } = pad;
      for (let kills = 0; kills < KILLS_A_FAMILY; kills++, allKills++) {
        // The first kills are aimed, each family's from another start, so that even a short run
        // meets each kind of journal.
        const target =
          kills < journaled.length ? journaled[(turn + kills) % journaled.length] : undefined;
        for (let round = 0; run.kills === kills; round++) {
          const isLast = round >= ROUNDS_BEFORE_KILL;
          const aim = isLast ? target : undefined;
          const faults = aim ? 0 : random.below(2);
          await run.round(1 + random.below(3), { faults, kills: isLast, aim });
        }
        await (allKills % 2 === 0 ? run.reflash() : run.swap());
        await run.damageStore(() => HARMS[allKills % HARMS.length]!(dataDir));
        printProgress(`${allKills + 1} of ${KILLS} kills: ${counts.operations} on ${pad.family}`);
      }
      await run.leave();
      expect(counts.acknowledged).toBeGreaterThan(KILLS_A_FAMILY * 2);
      cutOff += counts.cutOff;
    }
    expect(filesBeside(dataDir, 'damaged')).not.toEqual([]);
    expect(cutOff).toBeGreaterThan(0);
  },
);
