import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { runCli, tempFolder } from '../../tests/support/cli';
import { countEditReports } from '../../tests/support/everyday-edits';
import { definitionOf } from '../../tests/support/hub-rig';
import { realDefinitionText } from '../../tests/support/real-definitions';
import { hasSharedData } from '../../tests/support/shared-data';
import { type Row, skip } from './row';

const REFERENCE = 'v3/keychron/q1/v1/ansi_knob.json';
const BOARD = { layers: 16, macroBufferSize: 3079 };

/** Counted in the log of a virtual keyboard, with no daemon running. */
async function reportsOfSet(definition: string): Promise<number> {
  const folder = tempFolder();
  const profile = join(folder, 'profile.json');
  writeFileSync(join(folder, 'q1.json'), definition);
  writeFileSync(profile, JSON.stringify({ ...BOARD, definition: 'q1.json', log: 'q1.log' }));
  const { code, stderr } = await runCli(['set', '0', '0,0', 'KC_A', '--virtual', profile]);
  if (code !== 0) throw new Error(stderr);
  return readFileSync(join(folder, 'q1.log'), 'utf8').match(/^> /gm)!.length;
}

export async function measure(): Promise<Row[]> {
  if (!hasSharedData) return skip(`the report counts need the real definition ${REFERENCE}.`);
  const text = await realDefinitionText(REFERENCE);
  const counts = await countEditReports({ ...BOARD, definition: definitionOf(text) }, wait);
  const oneRead = { target: counts.wholeRead + 25, least: counts.wholeRead };
  return [
    { name: 'Read the whole keyboard, 16 layers', value: counts.wholeRead },
    { name: 'Swap two keys', value: counts.swap, target: 6 },
    { name: 'Copy a layer and paste it', value: counts.copyAndPaste, target: 45 },
    {
      name: 'Preview a file with one change, and load it',
      value: counts.previewAndLoad,
      ...oneRead,
    },
    { name: 'Undo that load', value: counts.undoLoad, target: 25 },
    { name: '"keywright set" with no daemon', value: await reportsOfSet(text), ...oneRead },
    { name: 'An edit waits behind a snapshot', value: counts.behindSnapshot, target: 2 },
  ].map((row) => ({ ...row, unit: 'reports' }));
}
