import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runCli, tempFolder } from '../support/cli';
import { startDaemon } from '../support/daemon';
import { failure, list, PAD, PAD_ID, PAD_IDS, printed, virtualPad, writeJson } from './fixtures';

test('list gives the documented fields', async () => {
  expect(await list(virtualPad({ protocol: 11 }).args)).toEqual([
    { id: PAD_ID, name: 'Test Pad', ...PAD_IDS, protocol: 11, status: 'ready' },
  ]);
});

test('a key that is set is there in the next run, and in the log', async () => {
  const pad = virtualPad();
  expect(await pad.run('get', '1', '1,2')).toEqual(printed('KC_NO'));
  expect(await pad.run('set', '1', '1,2', 'kc_escape')).toEqual(printed('KC_ESC'));
  expect(JSON.parse((await pad.run('get', '1', '1,2', '--json')).stdout)).toEqual({
    layer: 1,
    row: 1,
    col: 2,
    name: 'KC_ESC',
    value: 0x29,
  });
  const log = readFileSync(pad.log, 'utf8');
  const write = '050101020029'.padEnd(64, '0');
  expect(log).toMatch(/^([<>] [0-9a-f]{64}\n)+$/);
  expect(log).toContain(`> ${write}\n< ${write}\n`);
});

test.each([
  [['0', '0,0', 'KC_WAT'], 'KC_WAT'],
  [['4', '0,0', 'KC_B'], 'no layer 4'],
  [['0', '0,3', 'KC_B'], 'no key at 0,3'],
  [['0', '0,0', 'KC_B', '--device', 'other'], 'No keyboard has the id "other"'],
])('set %j is refused and writes nothing', async (args, message) => {
  const pad = virtualPad();
  expect(await pad.run('set', ...args)).toEqual(failure(1, message));
  expect(readFileSync(pad.log, 'utf8')).not.toMatch(/^> (05|13)/m);
});

test('two of one model need --device, and only the chosen one changes', async () => {
  const [first, second] = [virtualPad(), virtualPad()];
  const both = [...first.args, ...second.args];
  const [, { id }] = await list(both);
  expect(await runCli(['set', '0', '0,0', 'KC_A', ...both])).toEqual(failure(2, id));
  await runCli(['set', '0', '0,0', 'KC_A', '--device', id, ...both]);
  expect(await first.run('get', '0', '0,0')).toEqual(printed('KC_NO'));
  expect(await second.run('get', '0', '0,0')).toEqual(printed('KC_A'));
});

test("control characters in a keyboard's name do not reach the terminal", async () => {
  const name = 'Pad\u001b[2J\u009b\u202e';
  const pad = virtualPad({}, { ...PAD, name });
  const [json, doctor] = [await pad.run('list'), await pad.run('doctor', '--port', '0')];
  expect(JSON.parse(json.stdout)[0].name).toBe(name);
  expect(json.stdout).toContain('Pad\\u001b[2J\\u009b\\u202e');
  expect(doctor.stdout).toContain('Pad\\u001b[2J\\u009b\\u202e');
});

test.each([
  [{ definition: 'gone.json' }, /gone\.json: there is no such file/],
  [{ definition: undefined }, /definition: expected a path/],
  [{ sate: 'pad.state' }, /unknown field "sate"/],
  [{ layers: 33 }, /layers: expected a whole number from 1 to 32/],
  [{ config: { actuation: 'yes' } }, /config\.actuation: expected true or false/],
  [{ log: 'gone/pad.log' }, /Cannot write .*pad\.log/],
])('a profile with %j is refused', async (fields, message) => {
  expect(await virtualPad(fields).run('list')).toEqual(failure(1, message));
});

test("the warnings of a profile's definition go to stderr", async () => {
  expect(await virtualPad({}, { ...PAD, colour: 'red' }).run('get', '0', '0,0')).toEqual({
    ...printed('KC_NO'),
    stderr: expect.stringMatching(/^warning: .*pad\.json.*colour/),
  });
});

test('a profile may have a BOM, comments and a trailing comma', async () => {
  const pad = virtualPad();
  writeFileSync(pad.profile, '\ufeff{ // mine\r\n"definition": "pad.json", }');
  expect(await list(pad.args)).toMatchObject([{ status: 'ready' }]);
});

test('a state file of another keyboard is refused and kept', async () => {
  const pad = virtualPad();
  writeFileSync(pad.state, 'other');
  expect(await pad.run('set', '0', '0,0', 'KC_A')).toEqual(failure(1, /pad\.state: .*5 bytes/));
  expect(readFileSync(pad.state, 'utf8')).toBe('other');
});

test('a state file has one writer, until that is killed', async () => {
  const pad = virtualPad();
  const daemon = await startDaemon(pad.args);
  await runCli(['set', '0', '0,0', 'KC_A', '--data-dir', daemon.dataDir]);
  expect(await pad.run('set', '0', '0,0', 'KC_B')).toEqual(failure(1, 'is in use'));
  await daemon.stop('SIGKILL');
  expect(await pad.run('get', '0', '0,0')).toEqual(printed('KC_A'));
});

test('--configs names what it skips and what it cannot read', async () => {
  const run = (json: unknown) =>
    virtualPad().run('list', '--configs', writeJson(tempFolder(), 'configs.json', json));
  expect(await run([{ vendorId: '0x1' }])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('skipped item [0]'),
  });
  expect(await run({})).toEqual(failure(1, 'configs.json is not a list'));
});
