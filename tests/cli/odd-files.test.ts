import { expect, onTestFinished, test } from 'vitest';
import { readDefinition } from '../../protocol/definitions/check';
import { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { runCli, tempFolder } from '../support/cli';
import { sample, samplePath } from '../support/samples';
import { createTestbed, hasUmockdev } from '../support/umockdev';
import { writeJson } from './fixtures';

const PAD = JSON.parse(sample('pad.json').text);

function padNamed(name: string) {
  const folder = tempFolder();
  writeJson(folder, 'pad.json', { ...PAD, name });
  const profile = { definition: 'pad.json', layers: 1, macroCount: 2, state: 'pad.state' };
  const args = ['--data-dir', tempFolder(), '--virtual', writeJson(folder, 'p.json', profile)];
  return (...command: string[]) => runCli([...args, ...command]);
}

test('a refusal offers --partial for as long as that would load something', async () => {
  const run = padNamed('Other Pad');
  const load = (...flags: string[]) =>
    run('load', samplePath('one-lost-key.layout.json'), ...flags);
  const refused = await load();
  expect(refused.code).toBe(1);
  expect(refused.stderr).toMatch(/key 0,1.*\n.*key 1,0.*\nerror: Only a part.*\n.*Add --partial/);

  const loaded = await load('--partial');
  expect(loaded).toMatchObject({ code: 0, stdout: expect.stringContaining('Changes: 4') });
  expect(loaded.stderr).toMatch(/^warning: .*"Six Pad".*"Other Pad".*\n.*key 0,1.*\n.*key 1,0/);

  const again = await load();
  expect(again).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('can be loaded already'),
  });
  expect(again.stderr).not.toContain('--partial');
});

test.skipIf(process.platform === 'win32')('names cannot forge or alter output', async () => {
  const name = 'A\nforged\r\u001b[2J\u009b\u202e\u200f\u2028';
  const run = padNamed(name);
  const definition = writeJson(tempFolder(), `${name}.json`, { ...PAD, name, [name]: 1 });
  const layout = { ...JSON.parse(sample('six-keys.layout.json').text), name, vendorProductId: 1 };
  for (const command of [
    ['definitions', 'check', definition],
    ['load', writeJson(tempFolder(), `${name}.json`, layout)],
    ['get', '0', '0,0', '--device', `${name}, another`],
    ['get', name, '0,0'],
    ['save'],
  ]) {
    const { stdout, stderr } = await run(...command);
    expect(stdout + stderr, command[0]).toMatch(/A(\\n|\\u000a| )forged/);
    expect(stdout + stderr, command[0]).not.toMatch(/^forged|[^\P{C}\n]|\u2028/mu);
  }
});

test.runIf(hasUmockdev)('listing a keyboard that has a draft prints no error', async () => {
  const definition = readDefinition('pad.json', sample('pad.json').text);
  const keyboard = new VirtualKeyboard({ definition, protocol: 12 });
  const bed = await createTestbed([{ keyboard, ids: { vendorId: 0x4b57, productId: 0x7201 } }]);
  onTestFinished(bed.close);
  const dataDir = ['--data-dir', tempFolder()];
  await runCli(['definitions', 'add', samplePath('pad.json'), ...dataDir]);
  const { stdout, ...rest } = await runCli(['list', ...dataDir], bed.cli);
  expect(JSON.parse(stdout)).toMatchObject([{ name: 'Six Pad', status: 'ready' }]);
  expect(rest).toEqual({ code: 0, stderr: '' });
});
