import { statSync } from 'node:fs';
import { openDatabase } from '../../daemon/store/database';
import { storing } from '../../protocol/features/backups/history/archive';
import { formatUsbIds } from '../../protocol/usb-id';
import { Random } from '../../tests/faults/model/random';
import { driver, writeIds } from '../../tests/support/backups';
import { tempFolder } from '../../tests/support/cli';
import { databaseIn } from '../../tests/support/database-faults';
import { definitionOf, type RigOptions, startRig } from '../../tests/support/hub-rig';
import { realDefinitionText } from '../../tests/support/real-definitions';
import { hasSharedData } from '../../tests/support/shared-data';
import { median } from './percentile';
import { type Row, skip } from './row';

const REFERENCE = 'v3/keychron/q1/v1/ansi_knob.json';
const MACRO_WRITES = [0x0f, 0x10];
const ROUNDS = 101;
const KEYCODES = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'].flatMap((key) => [
  `KC_${key}`,
  `C(KC_${key})`,
]);
const random = new Random(1);

async function open(options: RigOptions) {
  const rig = driver(await startRig(options));
  await rig.loaded();
  return rig;
}

async function loadRows(options: RigOptions): Promise<Row[]> {
  const { hub, keyboard, save, load, setMacro } = await open(options);
  try {
    await setMacro(0, 'Kind regards,{KC_ENT}');
    const file = JSON.parse((await save()).text);
    for (const at of [0, 17, 34, 51, 68]) file.layers[at % 4][at] = 'KC_A';
    keyboard.clearRequests();
    const { changeCount } = await load({ fileName: 'five.json', text: JSON.stringify(file) });
    if (changeCount !== 5) throw new Error(`The load changed ${changeCount} values.`);
    const writes = writeIds(keyboard);
    const macroWrites = writes.filter((id) => MACRO_WRITES.includes(id));
    return [
      {
        name: 'Load a file that differs in 5 keys',
        value: writes.length,
        target: 5,
        least: 5,
        via: 42,
      },
      { name: 'Of those, to the macros', value: macroWrites.length, target: 0 },
    ].map((row) => ({ ...row, unit: 'writes' }));
  } finally {
    await hub.stop();
  }
}

/** A hub on SQLite that holds `count` snapshots, and what the History pane asks of it. */
async function historyOf(options: RigOptions, count: number) {
  const folder = tempFolder();
  const database = await openDatabase(folder);
  const pad = await open({ ...options, store: database.store });
  const { client, hub, id, list, save, state } = pad;
  // A full macro buffer, and keys that pack no better than a real layout's.
  for (let index = 0; index < 16; index++)
    await pad.setMacro(index, `Macro ${index}, `.padEnd(190, 'text '));
  const first = (await list())[0]!;
  const file = JSON.parse((await save()).text);
  const older = Array.from({ length: count - (await list()).length }, (_, at) => {
    const takenAt = new Date(Date.parse(first.takenAt) - (at + 1) * 60_000).toISOString();
    const layers = file.layers.map((keys: string[]) => keys.map(() => random.pick(KEYCODES)));
    const entry = { ...first, id: `older${at}`, takenAt, sortedAt: undefined };
    return storing({ file: { ...file, layers }, entry });
  });
  await database.store.write(older.flat());
  return {
    timesMs: [] as number[],
    sizeMb: () => statSync(databaseIn(folder)).size / 1e6,
    async show() {
      const { entries } = await client.call('history.list', { model: formatUsbIds(state()) });
      await client.call('history.preview', { keyboard: id, id: entries[0]!.id });
    },
    close: () => hub.stop().finally(() => database.close()),
  };
}

async function historyRows(options: RigOptions): Promise<Row[]> {
  const histories = [await historyOf(options, 100), await historyOf(options, 10_000)];
  try {
    // In turns, so that a busy machine slows both alike.
    for (let round = 0; round < ROUNDS; round++) {
      for (const { show, timesMs } of histories) {
        const startedMs = performance.now();
        await show();
        timesMs.push(performance.now() - startedMs);
      }
    }
  } finally {
    for (const { close } of histories) await close();
  }
  const [few, many] = histories.map(({ timesMs }) => median(timesMs));
  console.error(
    `History opens in ${few!.toFixed(1)} ms with 100, ${many!.toFixed(1)} ms with 10,000.`,
  );
  return [
    {
      name: 'Open history, 10,000 snapshots against 100',
      value: many! / few!,
      unit: 'times',
      target: 2,
    },
    { name: 'The database with 10,000', value: histories[1]!.sizeMb(), unit: 'MB', target: 100 },
  ];
}

export async function measure(): Promise<Row[]> {
  if (!hasSharedData) return skip(`the backup figures need the real definition ${REFERENCE}.`);
  const definition = definitionOf(await realDefinitionText(REFERENCE));
  const options = { definition, layers: 4, macroBufferSize: 3079 };
  return [...(await loadRows(options)), ...(await historyRows(options))];
}
