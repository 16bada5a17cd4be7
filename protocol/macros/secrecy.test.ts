import { expect, test, vi } from 'vitest';
import { attachClient, connect, type Rig } from '../../tests/support/hub';
import { toProblem } from '../problem';
import { toHex } from '../bytes';

const SECRET = 'hunter2';
const LEAK = new RegExp(`hunt|${toHex(new TextEncoder().encode('hunt'))}`, 'i');

async function logsOf({ client }: Rig): Promise<string> {
  return JSON.stringify([client.state.errors, await client.call('errors.commandLog', {})]);
}

/** The problems of commands that fail over a macro. Each quotes it to its caller. */
async function refusals({ client, hub, id: keyboard }: Rig) {
  const set = (script: string) => client.call('macros.set', { keyboard, index: 0, script });
  await set(SECRET);
  const { text } = await client.call('layout.save', { keyboard });
  const load = (written: string) =>
    client.call('layout.load', {
      keyboard,
      fileName: 'a.json',
      text: text.replace(`"${SECRET}"`, written),
    });
  const other = await attachClient(hub);
  const calls = [
    set(`{${SECRET}}`),
    load(`"{${SECRET}}"`),
    load(SECRET),
    load(`["${SECRET}"]`),
    load(`"" "${SECRET}"`),
    other.call('edits.undo', { keyboard, ownOnly: true }),
  ];
  return Promise.all(calls.map((call) => call.then(() => expect.unreachable(), toProblem)));
}

test('a refusal quotes the macro to its caller, and a log keeps it without the quote', async () => {
  const rig = await connect();
  const problems = await refusals(rig);
  for (const problem of problems) {
    expect(JSON.stringify(problem)).toMatch(LEAK);
    rig.hub.errors.add(problem);
  }
  expect(await logsOf(rig)).not.toMatch(LEAK);
  expect(rig.client.state.errors).toHaveLength(problems.length);
  expect(rig.client.state.errors[1]?.problem.message).toMatch(
    /^Only a part.* Macro 0: The details of macro-unknown-keycodes are left out, [\w ]+\.$/,
  );
});

test.each(['damageEcho', 'shorten'] as const)(
  'no reply of a macro save reaches a log after %s',
  async (fault) => {
    const rig = await connect({ timing: { waitsMs: [5, 1000, 1000], graceMs: 1 } });
    const { keyboard, client, id } = rig;
    const receive = keyboard.receive.bind(keyboard);
    const damaged = new Set<number | undefined>();
    const isLeaky = (report: Uint8Array) =>
      report[0] === 0x0e ? LEAK.test(toHex(keyboard.macroBuffer())) : LEAK.test(toHex(report));
    // The first write and the first read that carry the macro are each answered badly once.
    keyboard.receive = (report) => {
      if (isLeaky(report) && !damaged.has(report[0])) keyboard.faults[fault]();
      if (isLeaky(report)) damaged.add(report[0]);
      receive(report);
    };
    await client.call('macros.set', { keyboard: id, index: 0, script: SECRET });
    expect([...damaged]).toEqual([0x0f, 0x0e]);
    expect(rig.errors()).toContain('incorrect-response');
    expect(await logsOf(rig)).not.toMatch(LEAK);
  },
);

test('a damaged record in the store is logged without its text', async () => {
  const rig = await connect();
  vi.spyOn(rig.store, 'list').mockImplementation(async () => JSON.parse(`{"macros":[${SECRET}"]}`));
  await expect(rig.client.call('macros.get', { keyboard: rig.id, index: 0 })).rejects.toThrow(
    'JSON',
  );
  expect(rig.errors()).toContain('unexpected');
  expect(await logsOf(rig)).not.toMatch(LEAK);
});
