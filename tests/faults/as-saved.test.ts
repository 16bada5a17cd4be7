import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { loadConfigs } from '../../daemon/configs';
import { openProfile } from '../../daemon/devices/profile';
import { readInputFile } from '../../daemon/files';
import { Resources } from '../../daemon/resources';
import { readDefinition } from '../../protocol/definitions/check';
import { parseJsonFile } from '../../protocol/formats/json';
import { readLayoutFile } from '../../protocol/formats/layout-file/read';
import { decodeText } from '../../protocol/formats/text';
import { scriptToBytes } from '../../protocol/macros';
import { cleanUp, tempFolder } from '../support/cli';
import { fixtureSource } from '../support/hub';

afterAll(cleanUp);

const folder = tempFolder();
writeFileSync(join(folder, 'pavé.json'), fixtureSource());

function saved(content: string | Buffer) {
  writeFileSync(join(folder, 'saved'), content);
  return join(folder, 'saved');
}

const readLayout = async (path: string) =>
  readLayoutFile(path, decodeText(path, await readInputFile(path))).file;

const LAYOUT = { name: 'Pavé', vendorProductId: 1, layers: [['KC_A']] };
const KEYCHRON = { id: 1, keymap: [[{ row: 0, col: 0, val: 4 }]] };
const VIL = { version: 1, uid: 7, layout: [[['KC_A']]] };
const CONFIG = { vendorId: '0x4B57', productId: '0x1', name: 'Pavé' };

describe.each<[string, unknown, (path: string) => Promise<unknown>, object]>([
  [
    'definition',
    JSON.parse(fixtureSource({ name: 'Pavé' })),
    async (path) => readDefinition(path, await readInputFile(path)),
    { definition: { name: 'Pavé', matrix: { rows: 2, cols: 3 } }, warnings: [] },
  ],
  ['layout', LAYOUT, readLayout, LAYOUT],
  ['Keychron export', KEYCHRON, readLayout, KEYCHRON],
  ['Vial file', VIL, readLayout, { uid: 7n, layout: VIL.layout }],
  ['list of configs', [CONFIG], async (path) => (await loadConfigs(path)).at(-1), CONFIG],
  [
    'profile',
    { definition: 'pavé.json', macroBufferSize: 7 },
    async (path) => (await openProfile(path, new Resources())).macroBuffer(),
    new Uint8Array(7),
  ],
])('a %s', (_, value, read, expected) => {
  const text = JSON.stringify(value, undefined, 2);
  test.each([
    ['a BOM and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['CR alone', text.replaceAll('\n', '\r')],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['no-break spaces', text.replaceAll(' ', '\u00a0')],
    ['a comment and a last comma', `// Mine\n${text.replace(/\n.$/, ',$&')}`],
    ['a code fence', `\n\`\`\`json\r\n${text}\r\n\`\`\`\r\n`],
  ])('is read with %s', async (_, content) => {
    expect(await read(saved(content))).toMatchObject(expected);
  });

  test('in Windows-1252 is refused, with the way to save it', async () => {
    const path = saved(Buffer.from(`// Pavé\n${text}`, 'latin1'));
    await expect(read(path)).rejects.toThrow('save it as UTF-8');
  });
});

test('a fault in a code fence has the line of the file', () => {
  expect(() => parseJsonFile('a', '```json\n{\n"a": x}\n```')).toThrow('a line 3, column 6');
});

test("a config's words are read in any letter case, and without stray spaces", async () => {
  const typed = { label: 'A', type: ' Image', format: 'abkg ', owidth: 1, oheight: 1 };
  const config = { vendorId: ' 0X4b57', productId: '1 ', firmware: '1.0.5 ' };
  const configs = await loadConfigs(
    saved(JSON.stringify([{ ...config, screen: { fileTypes: [typed] } }])),
  );
  expect(configs.at(-1)).toEqual({
    vendorId: '0X4b57',
    productId: '1',
    firmware: '1.0.5',
    screen: { fileTypes: [{ ...typed, type: 'image', format: 'ABKG' }] },
  });
});

test.each(['a\r\n{KC_B}', 'a\r{KC_B}', '\ufeffa\n{ kc_b }'])('the macro %j is read', (script) => {
  expect([...scriptToBytes(script, { numbering: 12, hasDelays: true })]).toEqual([97, 10, 1, 1, 5]);
});

test("a layout's macro bytes cannot hold the zero that ends a macro", () => {
  const keywright = { version: 1, numbering: 12, macroBytes: { 0: '41 00 42' } };
  expect(readLayoutFile('a', JSON.stringify({ ...LAYOUT, keywright }))).toMatchObject({
    file: { keywright: { macroBytes: { 0: undefined } } },
    faults: [{ params: { path: 'keywright.macroBytes.0' } }],
  });
});
