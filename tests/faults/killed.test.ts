import Sqlite from 'better-sqlite3';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { connectToDaemon } from '../../daemon/cli/running-daemon';
import { VirtualAdapter } from '../../protocol/virtual/adapter';
import type { Faults } from '../../protocol/virtual/faults';
import { PAD_MODEL } from '../support/backups';
import { cleanUp, tempFolder } from '../support/cli';
import { startDaemon } from '../support/daemon';
import { DAMAGES, databaseIn, deleteDatabase, filesBeside } from '../support/database-faults';
import { virtualKeyboard } from '../support/hub';
import { serveHid } from '../support/remote-hid/server';
import { PAD, PAD_SOURCE, range } from './model/contents';
import { JOURNALED } from './model/operations';
import { Random } from './model/random';
import { IS_SOAK, type Life, printProgress, Run } from './model/run';

const KILLS = IS_SOAK ? 30 : 3;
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
function planFault(faults: Faults, random: Random): void {
  const skip = random.below(random.pick([4, 30]));
  random.pick([
    () => faults.drop(1, { skip }),
    () => faults.delay(1, { skip, ms: random.pick([50, 600]) }),
    () => faults.damageEcho(1, { skip }),
    () => faults.shorten(1, { skip }),
    () => faults.unplugAfter(1 + skip, { applied: random.below(2) === 0 }),
  ])();
}

test(
  'a daemon that is killed in mid-write, with a faulty keyboard and disk, loses nothing',
  { timeout: KILLS * 60_000 },
  async () => {
    const [dataDir, configs] = [tempFolder(), join(tempFolder(), 'configs.json')];
    const config = { vendorId: '0x4B57', productId: '0x0F01', ...PAD.config };
    writeFileSync(configs, JSON.stringify([config]));
    const random = new Random(1);
    // It lives in this process, so that it outlives the daemon with all that it has not saved.
    const keyboard = virtualKeyboard(PAD);
    const adapter = new VirtualAdapter();
    const { env, close } = await serveHid(adapter);
    onTestFinished(close);
    let hasDraft = false;

    async function start(): Promise<Life> {
      const daemon = await startDaemon(['--configs', configs], { dataDir, env });
      const clients = await Promise.all(
        range(3).map(async () => (await connectToDaemon(dataDir))!),
      );
      const client = clients[0]!;
      if (!hasDraft)
        await client.call('definitions.addDraft', { fileName: 'pad.json', text: PAD_SOURCE });
      hasDraft = true;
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
          await daemon.stop('SIGKILL');
          expect(integrityOf(dataDir)).toBe('ok');
        },
      };
    }

    const run = await Run.start(
      {
        keyboard,
        twin: virtualKeyboard(PAD),
        id: PAD_MODEL,
        start,
        planFault: () => planFault(keyboard.faults, random),
        settle: (work) => work,
        wait,
      },
      random,
    );
    const { counts } = run.model;
    for (let kills = 0; kills < KILLS; kills++) {
      for (let round = 0; run.kills === kills; round++) {
        const isLast = round >= ROUNDS_BEFORE_KILL;
        // The first kills are aimed, so that a short run meets each kind of journal.
        const aim = isLast ? JOURNALED[kills] : undefined;
        const faults = aim ? 0 : random.below(2);
        await run.round(1 + random.below(3), { faults, kills: isLast, aim });
      }
      await (kills % 2 === 0 ? run.reflash() : run.swap());
      await run.damageStore(() => HARMS[kills % HARMS.length]!(dataDir));
      printProgress(`${run.kills} of ${KILLS} kills: ${counts.operations} operations`);
    }
    expect(filesBeside(dataDir, 'damaged')).not.toEqual([]);
    expect(counts.acknowledged).toBeGreaterThan(KILLS * ROUNDS_BEFORE_KILL);
    expect(counts.cutOff).toBeGreaterThan(0);
  },
);
