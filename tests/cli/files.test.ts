import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI_PATH, homeEnv, runCli, tempFolder } from '../support/cli';
import { vilFile } from '../support/vil';

const PAD = readFileSync('tests/fixtures/version-1-geometry.layout.json', 'utf8');

function folderWith(files: Record<string, string>) {
  const cwd = tempFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return { cwd, run: (...args: string[]) => runCli(args, { cwd }) };
}

test("as git's textconv, one changed key is one changed line, and no data folder is made", () => {
  const { cwd } = folderWith({ 'pad.layout.json': PAD, '.gitattributes': '*.json diff=keywright' });
  const data = join(tempFolder(), 'data');
  const env = { ...process.env, ...homeEnv(cwd), GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...args: string[]) => execFileSync('git', args, { cwd, env, encoding: 'utf8' });
  git('init', '--quiet');
  git(
    'config',
    'diff.keywright.textconv',
    `"${process.execPath}" "${CLI_PATH}" show --offline --data-dir "${data}"`,
  );
  git('add', '.');
  writeFileSync(join(cwd, 'pad.layout.json'), PAD.replace('KC_ESC', 'KC_CAPS'));
  expect(git('diff', '--unified=0').split('\n').slice(4, -1)).toEqual([
    '@@ -4 +4 @@ Base',
    expect.stringMatching(/^- {2}\[ {2}Esc {3}\]/),
    expect.stringMatching(/^\+ {2}\[CapsLock\]/),
  ]);
  expect(existsSync(data)).toBe(false);
});

test("differences are no failure, and a file's text cannot forge a line", async () => {
  const edited = PAD.replace('KC_ESC', 'KC_CAPS').replace(
    '"term": {',
    '"new": {"label": "a\\n\\u001b[2J", "value": 1}, "term": {',
  );
  const { run } = folderWith({ 'a.json': PAD, 'b.json': edited });
  expect(await run('diff', 'a.json', 'b.json')).toEqual({
    code: 0,
    stdout: 'Base: Escape → Caps Lock\na\\u000a\\u001b[2J: not in the file → 1\n',
    stderr: '',
  });
});

test('convert names what it leaves out, and replaces neither its input nor another file', async () => {
  const { cwd, run } = folderWith({
    'a.json': PAD,
    'old.vil': vilFile().text,
    'bad.json': PAD.replace('KC_ESC', 'KC_WAT'),
  });
  const [made, onto, same, bad] = await Promise.all([
    run('convert', 'a.json', 'new.vil'),
    run('convert', 'a.json', 'old.vil'),
    run('convert', 'a.json', './a.json', '--format', 'vil', '--force'),
    run('convert', 'bad.json'),
  ]);
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  expect(made).toMatchObject({ code: 0, stderr: expect.stringContaining('Lighting and menu') });
  expect(JSON.parse(read('new.vil'))).toMatchObject({ layout_options: 6, via_protocol: 12 });
  expect(onto).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') });
  expect(same).toMatchObject({ code: 1, stderr: expect.stringContaining('the file to convert') });
  expect(bad).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/KC_WAT[^]*--partial/),
  });
  expect([read('a.json'), read('old.vil')]).toEqual([PAD, vilFile().text]);
});
