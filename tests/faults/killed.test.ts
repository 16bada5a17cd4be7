import Sqlite from 'better-sqlite3';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { connectToDaemon } from '../../daemon/cli/running-daemon';
import { DATABASE_FILE } from '../../daemon/store/database';
import { cleanUp, tempFolder } from '../support/cli';
import { startDaemon } from '../support/daemon';
import { definitionOf, untilLoaded, virtualKeyboard } from '../support/hub';
import { BOARD, heldBy, PAD_SOURCE, range } from './model/contents';
import { Model } from './model/model';
import { type Operation, WRITES } from './model/operations';
import { Random } from './model/random';

const KILLS = process.env.MODE === 'soak' ? 30 : 3;
const OPERATIONS_PER_LIFE = 8;

afterAll(cleanUp);

function integrityOf(dataDir: string): unknown {
  // Read-only, so that the daemon itself has to recover the write-ahead log.
  const sqlite = new Sqlite(join(dataDir, DATABASE_FILE), { readonly: true });
  try {
    return sqlite.pragma('integrity_check', { simple: true });
  } finally {
    sqlite.close();
  }
}

test(
  'a daemon that is killed in mid-write loses nothing',
  { timeout: KILLS * 40_000 },
  async () => {
    const [folder, dataDir] = [tempFolder(), tempFolder()];
    const [profile, stateFile] = [join(folder, 'profile.json'), join(folder, 'pad.state')];
    const fields = { ...BOARD, definition: 'pad.json', state: 'pad.state', replyMs: 1 };
    writeFileSync(join(folder, 'pad.json'), PAD_SOURCE);
    writeFileSync(profile, JSON.stringify(fields));
    const definition = definitionOf(PAD_SOURCE);
    const eeprom = () => (existsSync(stateFile) ? readFileSync(stateFile) : undefined);
    const held = () => heldBy(virtualKeyboard({ ...BOARD, definition, eeprom: eeprom() }));
    const random = new Random(1);
    const model = new Model(held(), random);

    for (let life = 0; life <= KILLS; life++) {
      const daemon = await startDaemon(['--virtual', profile], { dataDir });
      const clients = await Promise.all(
        range(2).map(async () => (await connectToDaemon(dataDir))!),
      );
      const client = clients[0]!;
      const id = await client.until(({ keyboards }) => Object.keys(keyboards)[0]);
      const run = async (operation: Operation) => {
        const [answer] = await Promise.allSettled([operation.send(random.pick(clients), id)]);
        model.record(operation, answer);
      };
      const check = async () => {
        // An answer comes after every change that was sent before it.
        await Promise.all(clients.map((each) => each.call('history.list', { limit: 1 })));
        model.check(held(), await Promise.all(clients.map((each) => untilLoaded(each, id))));
      };

      model.reconnected();
      await model.resume(client, await untilLoaded(client, id), held);
      await check();
      if (life === 0) await client.call('history.chooseMacros', { choice: 'store' });
      for (let done = 0; done < OPERATIONS_PER_LIFE; done++) {
        await run(model.next());
        await check();
      }
      expect(client.state.errors).toEqual([]);
      if (life === KILLS) break;

      const untouched = eeprom()?.join();
      let isOver = false;
      const last = run(model.next([WRITES[life % WRITES.length]!])).finally(() => (isOver = true));
      while (!isOver && eeprom()?.join() === untouched) await nextTurn();
      await Promise.all([daemon.stop('SIGKILL'), last]);
      expect(integrityOf(dataDir)).toBe('ok');
    }
  },
);
