import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, tempFolder } from '../support/cli';
import { startUpstream } from '../support/mock-upstream';
import { PAD_KEYMAP, QMK_PAD, qmkFiles, qmkInfo } from '../support/qmk';
import { failure, PAD, virtualPad, writeJson } from './fixtures';

test("a keymap.json is loaded and saved, with the user's choice, and then with the host gone", async () => {
  const [folder, host] = [tempFolder(), await startUpstream()];
  const files = qmkFiles({ ...QMK_PAD, 'acme/pad2': qmkInfo('Test Pad 2', 2, 3) });
  for (const [path, text] of files) host.answers.set(`/mirror${path}`, text);
  const pad = virtualPad({ layers: 2 }, { ...PAD, productId: '0x0F01' });
  const hosts = ['--definitions-url', host.url, '--qmk-url', `${host.url}/mirror`];
  const run = (...args: string[]) => runCli([...args, ...pad.args, ...hosts, '--data-dir', folder]);
  const save = (...flags: string[]) => run('save', out, '--format', 'qmk', ...flags);
  const out = join(folder, 'out.json');

  const keymap = writeJson(folder, 'keymap.json', { ...PAD_KEYMAP, keyboard: 'oldest' });
  expect(await run('load', keymap)).toMatchObject({ code: 0 });
  expect(await save()).toMatchObject(failure(1, /acme\/pad, acme\/pad2\.\n.*--qmk-keyboard/));
  await host.close();
  expect(await save('--qmk-keyboard', 'older')).toMatchObject(failure(1, 'could not be fetched'));
  expect(existsSync(out)).toBe(false);
  expect(await save('--qmk-keyboard', 'oldest', '--qmk-layout', 'LAYOUT')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('QK_KB_1'),
  });
  expect(JSON.parse(readFileSync(out, 'utf8'))).toMatchObject({
    keyboard: 'acme/pad',
    layout: 'LAYOUT_all',
    layers: [
      ['KC_Y', 'LT(1,KC_SPC)', 'QK_BOOT', 'QK_MACRO_0', 'RALT(KC_Y)', 'QK_KB_1'],
      expect.anything(),
    ],
  });
  const [ours, again] = [join(folder, 'ours.json'), join(folder, 'again.json')];
  expect(await run('convert', out, ours, '--format', 'keywright')).toMatchObject({ code: 0 });
  await run('convert', ours, again, '--format', 'qmk', '--qmk-keyboard', 'acme/pad');
  expect(readFileSync(again, 'utf8')).toBe(readFileSync(out, 'utf8'));
});
