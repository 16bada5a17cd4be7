import { readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { toCatalogForm } from '../../protocol/definitions/catalog-form';
import { checkDefinition, readDefinition } from '../../protocol/definitions/check';
import { lightingModules } from '../../protocol/definitions/lighting-modules';
import { identifyFile } from '../../protocol/formats/file-kind';
import { builtDefinitions, realDefinitionText } from '../support/real-definitions';
import { padSource } from '../support/mock-upstream';
import { hasSharedData, sharedPath } from '../support/shared-data';

const filesIn = (...folder: string[]) =>
  readdirSync(sharedPath(...folder))
    .filter((name) => name.endsWith('.json'))
    .map((name) => ({ name, bytes: readFileSync(sharedPath(...folder, name)) }));

describe.skipIf(!hasSharedData)('real definitions', () => {
  test.each([
    ['source', (file: string) => realDefinitionText(file)],
    ['built', (_: string, built: object) => JSON.stringify(built)],
  ])('all 3,068 in %s form give exactly the published result', async (_, textOf) => {
    expect(builtDefinitions()).toHaveLength(3068);
    for (const { file, version, built } of builtDefinitions()) {
      const read = readDefinition(file, await textOf(file, built));
      const actual = { version: read.version, built: toCatalogForm(read.definition) };
      // The matcher is there for its diff, and too slow to run on every file.
      if (!isDeepStrictEqual(actual, { version, built })) {
        expect(actual, file).toStrictEqual({ version, built });
      }
    }
  });

  test('the 13 files that vendors hand out load without a warning', () => {
    const checks = filesIn('layouts', 'definitions').map(({ name, bytes }) =>
      checkDefinition(name, bytes),
    );
    expect(checks).toMatchObject(Array(13).fill({ ok: true, warnings: [] }));
  });

  test('saved layouts are not taken for definitions', () => {
    const kinds = filesIn('layouts').map(({ name, bytes }) => identifyFile(name, bytes).kind);
    expect(new Set(kinds)).toEqual(new Set(['layout']));
  });

  test('every published preset, menu and keycode module is known', () => {
    const builtin = JSON.parse(readFileSync(sharedPath('definitions', 'builtin.json'), 'utf8'));
    const v3 = { menus: Object.keys(builtin.commonMenus), keycodes: builtin.keycodeModules };
    expect(readDefinition('v3', padSource(1, v3)).warnings).toEqual([]);
    for (const [lighting, { keycodes }] of Object.entries<any>(builtin.lightingPresets)) {
      const v2 = readDefinition(lighting, padSource(1, { lighting }));
      expect(v2.warnings).toEqual([]);
      expect(lightingModules(v2)).toEqual(keycodes === 'none' ? [] : [`${keycodes}_lighting`]);
    }
  });
});
