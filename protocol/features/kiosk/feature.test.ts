import { parse } from 'csv-parse/sync';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { finishedTest } from '../../../tests/support/kiosk';
import { attachClient, connect, type RigOptions } from '../../../tests/support/hub';
import type { CommandName } from '../all';
import { COMMANDS } from '../all';
import { MemoryStore } from '../../hub/memory-store';
import type { FinishedTest } from './finished-test';
import { pinWrites } from './pin';
import { DEFAULT_SETTINGS, stationNameWrite } from './settings';
import { KIOSK_ACCESS, openStation, type StationView } from './station';

const pin = '2468';
const DAY_MS = 86_400_000;

async function startKiosk(options?: RigOptions) {
  const rig = await connect({ allow: KIOSK_ACCESS, ...options });
  if (!options?.store)
    await rig.store.write([...(await pinWrites(pin, 1)), stationNameWrite('Counter')]);
  rig.adapter.plugPlain({ vendorId: 1, productId: 1, productName: 'Till' });
  onTestFinished(await openStation(rig.hub, rig.adapter));
  return rig;
}

async function asStaff() {
  const rig = await startKiosk();
  await rig.client.call('kiosk.unlock', { pin });
  return rig;
}

const codeOf = (call: Promise<unknown>) =>
  call.then(
    () => 'done',
    (error) => error.code as string,
  );

/** The least input that a schema takes. */
function sample(schema: any, keyboard: string, name = ''): unknown {
  if (name === 'keyboard') return keyboard;
  if (schema.anyOf ?? schema.oneOf) return sample((schema.anyOf ?? schema.oneOf)[0], keyboard);
  if (schema.enum) return schema.enum[0];
  if (schema.type === 'object') {
    const names: string[] = schema.required ?? [];
    return Object.fromEntries(
      names.map((each) => [each, sample(schema.properties[each], keyboard, each)]),
    );
  }
  const others: Record<string, unknown> = { string: 'x', boolean: false, array: [] };
  return schema.const ?? others[schema.type] ?? Math.max(0, schema.minimum ?? 0);
}

test('no command writes to a keyboard, reads its macros or stores anything of it', async () => {
  const store = new MemoryStore();
  await store.write(await pinWrites(pin, 1));
  const writes = vi.spyOn(store, 'write');
  const { client, keyboard, id, loaded } = await startKiosk({ store });
  const before = keyboard.eeprom();
  const refused: string[] = [];
  for (const [name, { access, input }] of COMMANDS) {
    await client.call('kiosk.unlock', { pin });
    const given = sample(z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }), id);
    const code = await codeOf(client.call(name as CommandName, given as never));
    expect(code === 'not-allowed', name).toBe(access !== 'read' && access !== 'matrix');
    if (code === 'not-allowed') refused.push(name);
    await loaded();
  }
  expect(refused).toEqual(expect.arrayContaining(['keymap.set', 'layout.load']));
  const personal = [...COMMANDS.keys()].filter((name) => /^(macros|layout|history)\./.test(name));
  expect(personal.filter((name) => !refused.includes(name))).toEqual(['history.list']);
  expect(await client.call('history.list', {})).toEqual({ entries: [] });
  // Protocol, values, one key, custom values, macro sizes, layer count, keymap, encoders.
  const reads = [0x01, 0x02, 0x04, 0x08, 0x0c, 0x0d, 0x11, 0x12, 0x14];
  expect(
    keyboard.requests.map(([command]) => command!).filter((command) => !reads.includes(command)),
  ).toEqual([]);
  expect(keyboard.eeprom()).toEqual(before);
  const collections = writes.mock.calls.flatMap(([list]) =>
    list.map(({ collection }) => collection),
  );
  expect([...new Set(collections)]).toEqual(['kiosk']);
});

test('outside a kiosk, its commands are refused', async () => {
  const { client } = await connect();
  const calls = [
    client.call('kiosk.attend', {}),
    client.call('kiosk.record', { test: finishedTest() }),
    client.call('kiosk.unlock', { pin }),
    client.call('kiosk.csv', { search: '' }),
  ];
  expect(new Set(await Promise.all(calls.map(codeOf)))).toEqual(new Set(['not-a-kiosk']));
});

test('staff commands need the PIN, from this client, until it locks or the PIN changes', async () => {
  const { client, hub, store } = await asStaff();
  const tryAll = (each = client) =>
    Promise.all(
      [
        each.call('kiosk.records', { search: '' }),
        each.call('kiosk.report', { id: 'x' }),
        each.call('kiosk.csv', { search: '' }),
        each.call('kiosk.configure', { settings: DEFAULT_SETTINGS }),
      ].map(codeOf),
    );
  const refusals = new Array(4).fill('staff-only');
  expect(await tryAll()).toEqual(['done', 'no-record', 'done', 'done']);
  expect(await tryAll(await attachClient(hub))).toEqual(refusals);
  await client.call('kiosk.lock', {});
  expect(await tryAll()).toEqual(refusals);
  await client.call('kiosk.unlock', { pin: '２４６８' });
  await store.write(await pinWrites('1357', 1));
  expect(await tryAll()).toEqual(refusals);
});

test('five wrong PINs lock it, also when sent at once and after a restart', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { client, store } = await startKiosk();
  const guesses = [...'1234567'].map((guess) =>
    codeOf(client.call('kiosk.unlock', { pin: guess })),
  );
  expect(await Promise.all(guesses)).toEqual([
    ...new Array(5).fill('wrong-pin'),
    'pin-locked',
    'pin-locked',
  ]);
  const restarted = await startKiosk({ store });
  const unlock = (given: string) => restarted.client.call('kiosk.unlock', { pin: given });
  expect(await codeOf(unlock(pin))).toBe('pin-locked');
  vi.advanceTimersByTime(60_000);
  expect(await codeOf(unlock('0000'))).toBe('wrong-pin');
  await expect(unlock(pin)).rejects.toThrow('Try again in 2 min');
  vi.advanceTimersByTime(120_000);
  expect(await codeOf(unlock(pin))).toBe('done');
});

test('without a PIN nobody is staff', async () => {
  const { client } = await startKiosk({ store: new MemoryStore() });
  expect(await codeOf(client.call('kiosk.unlock', { pin: '' }))).toBe('no-pin');
});

test('a record keeps neither order nor layout, and later changes only its ticket', async () => {
  const { client } = await asStaff();
  const sent = finishedTest({ keyboard: '=Pad' });
  await client.call('kiosk.record', { test: { ...sent, keys: sent.keys.toReversed() } });
  await client.call('kiosk.record', { test: { ...sent, keys: [], ticket: '42' } });
  const { records } = await client.call('kiosk.records', { search: 'PAD  42' });
  expect(records).toHaveLength(1);
  const { keys } = await client.call('kiosk.report', { id: records[0]!.id });
  expect(keys.map(({ legend }) => legend.label)).toEqual(['', '', 'C', 'D']);
  expect(
    parse(await client.call('kiosk.csv', { search: '' }), { bom: true, columns: true }),
  ).toMatchObject([
    {
      time: sent.time,
      station: 'Counter',
      keyboard: "'=Pad",
      ticket: '42',
      result: 'fail',
      failed_keys: 'dead: C [1,0]; dead: D [1,1]',
      dead_lines: 'row 1',
    },
  ]);
  expect((await client.call('kiosk.records', { search: 'other' })).records).toEqual([]);
});

test.each([
  ['Asia/Tokyo', '2026-03-05'],
  ['America/Los_Angeles', '2026-03-04'],
])('in %s, a record is found by the day on which it was made there', async (zone, day) => {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { client } = await asStaff();
  for (const time of ['2026-03-04T23:30:00.000Z', '2026-03-05T01:30:00.000Z']) {
    await client.call('kiosk.record', { test: finishedTest({ time }) });
  }
  expect((await client.call('kiosk.records', { search: day })).records).toHaveLength(2);
});

test.each(['en', 'zh', 'ja', 'ko'])(
  'a record is found by its time as the list shows it in %s',
  async (language) => {
    const { client } = await asStaff();
    // Each has the digits of another, in another place.
    const times = [
      '2026-01-02T15:04',
      '2026-01-02T03:04',
      '2026-01-12T00:30',
      '2026-01-21T12:30',
      '2026-02-01T15:04',
      '2027-01-02T15:04',
    ].map((local) => new Date(local));
    for (const time of times) {
      await client.call('kiosk.record', { test: finishedTest({ time: time.toISOString() }) });
    }
    async function find(search: string) {
      const { records } = await client.call('kiosk.records', { search });
      return records.map(({ time }) => new Date(time)).reverse();
    }
    for (const time of times) {
      const day = time.toLocaleString(language, { dateStyle: 'medium' });
      const shown = time.toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
      expect(await find(shown), shown).toEqual([time]);
      const sameDay = times.filter((each) => each.toDateString() === time.toDateString());
      expect(await find(`pad ${day}`), day).toEqual(sameDay.toSorted((a, b) => +a - +b));
    }
  },
);

test('a ticket that looks like a date is still found', async () => {
  const { client } = await asStaff();
  await client.call('kiosk.record', { test: finishedTest({ ticket: '1999/1/5' }) });
  expect((await client.call('kiosk.records', { search: '1999/1/5' })).records).toHaveLength(1);
});

test('a test that was cut short is never a pass, and only an unfinished one is replaced', async () => {
  const { client } = await asStaff();
  const faulty = finishedTest();
  const sound = { ...faulty, keys: faulty.keys.slice(0, 2) };
  async function verdictsAfter(test: FinishedTest) {
    await client.call('kiosk.record', { test });
    const { records } = await client.call('kiosk.records', { search: '' });
    return records.map(({ verdict }) => verdict);
  }
  expect(await verdictsAfter({ ...sound, cutShort: 'unfinished' })).toEqual(['incomplete']);
  expect(await verdictsAfter({ ...sound, cutShort: 'silent' })).toEqual(['incomplete']);
  expect(await verdictsAfter(sound)).toEqual(['incomplete']);
  const uuid = crypto.randomUUID();
  await verdictsAfter({ ...sound, uuid, cutShort: 'unfinished' });
  expect(await verdictsAfter({ ...faulty, uuid })).toContain('fail');
  expect(await verdictsAfter({ ...sound, uuid, cutShort: 'unfinished' })).toContain('fail');
});

test('records come in pages, and expire with their pictures', async () => {
  const { client, store } = await asStaff();
  for (let days = 0; days < 60; days++) {
    const time = new Date(Date.now() - (days + 0.5) * DAY_MS).toISOString();
    await client.call('kiosk.record', { test: finishedTest({ time, ticket: String(days) }) });
  }
  const first = await client.call('kiosk.records', { search: '' });
  const rest = await client.call('kiosk.records', { search: '', after: first.records.at(-1)!.id });
  expect([first.hasMore, rest.hasMore, rest.records[0]?.ticket]).toEqual([true, false, '50']);
  await client.call('kiosk.configure', { settings: { ...DEFAULT_SETTINGS, retentionDays: 2 } });
  const { records } = await client.call('kiosk.records', { search: '' });
  expect(records.map(({ ticket }) => ticket)).toEqual(['0', '1']);
  expect(await store.list('kiosk-pictures')).toHaveLength(2);
});

test("a plain keyboard that is there at the start is the station's own, until staff say otherwise", async () => {
  const { client, adapter } = await asStaff();
  let view: StationView | undefined;
  client.on('kiosk.changed', (next) => (view = next));
  await client.call('kiosk.attend', {});
  adapter.plugPlain({ vendorId: 1, productId: 2, productName: 'Guest' });
  await expect
    .poll(() => view)
    .toMatchObject({
      plainKeyboards: [{ name: 'Till' }, { name: 'Guest' }],
      ownIds: ['0001:0001'],
    });
  const ownKeyboards = [
    { id: '0001:0001', isOwn: false },
    { id: '0001:0002', isOwn: true },
  ];
  await client.call('kiosk.configure', { settings: { ...DEFAULT_SETTINGS, ownKeyboards } });
  expect(view?.ownIds).toEqual(['0001:0002']);
});
