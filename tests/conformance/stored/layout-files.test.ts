import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { KNOWN_ADDITIONS, layoutFile } from '../../../protocol/formats/layout-file/schema';
import { driver } from '../../support/backups';
import { connect } from '../../support/hub';
import { fullKeychron } from '../../support/keychron-pad';
import { vialPad } from '../../support/vial';
import { stored } from './stored';

const fileOf = (fileName: string) => ({ fileName, text: stored(fileName).toString() });

test('analog profiles load whole, and are saved again as they were', async () => {
  const file = fileOf('version-1-analog-profiles.layout.json');
  const { load, save, keyboard } = driver(await connect(fullKeychron()));
  await load(file);
  expect(keyboard.keychron!.analog!.activeProfile).toBe(1);
  expect(JSON.parse((await save()).text).keywright.analogProfiles).toEqual(
    JSON.parse(file.text).keywright.analogProfiles,
  );
});

test("Vial's macros and packed options load, and a private macro's slot is left alone", async () => {
  const keymap = [
    ['0,0', '0,1', '0,2'],
    ['1,0', '1,1', '1,2\n\n\n0,0', '1,2\n\n\n0,1'],
  ];
  const layouts = { labels: ['Wide key'], keymap };
  const keyboard = vialPad({}, { layouts }, { macroCount: 2, layers: 1 });
  const { load, save, setMacro } = driver(await connect({ keyboard }));
  await setMacro(1, 'mine');
  await load(fileOf('version-1-vial-macros.layout.json'));
  expect(keyboard.layoutOptions()).toBe(1);
  expect(JSON.parse((await save()).text).macros).toEqual(['hi{300}{KC_ENT}', 'mine']);
});

test('every member of a layout file is in a fixture', () => {
  const members = readdirSync(new URL('../../fixtures', import.meta.url))
    .filter((name) => name.endsWith('.layout.json'))
    .map((name) => JSON.parse(fileOf(name).text))
    .flatMap((file) => Object.keys({ ...file, ...file.keywright }));
  const known = [...Object.keys(layoutFile.shape), ...KNOWN_ADDITIONS];
  expect(known.filter((name) => !members.includes(name))).toEqual([]);
});
