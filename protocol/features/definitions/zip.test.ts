import { strToU8, Zip, ZipDeflate, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { padId, padSource } from '../../../tests/support/mock-upstream';
import { definitionsInZip, fittingDefinitions } from './zip';

const zipOf = (files: Record<string, string | Uint8Array>) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, each]) => [
        path,
        typeof each === 'string' ? strToU8(each) : each,
      ]),
    ),
    { level: 1 },
  );

const wide = { matrix: { rows: 1, cols: 3 } };
const MAKERS = {
  'Pads/': '',
  'Pads/one.JSON': `\ufeff${padSource(1)}\r\n`,
  'Pads/copy/one.json': padSource(1),
  '__MACOSX/Pads/._one.JSON': new Uint8Array([0, 5, 22, 7]),
  'Pads\\old\\one.json': padSource(1, { lighting: 'none' }),
  'Pads/ansi.json.txt': padSource(2, { name: 'Duo ANSI' }),
  'Pads/iso.json': padSource(2, { name: 'Duo ISO' }),
  'Pads/a.json': padSource(3, { name: 'Alpha' }),
  'Pads/b.json': padSource(3, { name: 'Beta', lighting: 'none', ...wide }),
  'Pads/broken.json': '{"name": ',
  'Pads/firmware.bin': new Uint8Array(50_000),
};

test.each([
  [1, 'v3', 'Pad', ['Pads/one.JSON']],
  [1, 'v2', 'Pad', ['Pads/old/one.json']],
  [2, 'v2', 'Acme Duo ISO', ['Pads/iso.json']],
  [2, 'v3', 'Duo', ['Pads/ansi.json.txt', 'Pads/iso.json']],
  [3, 'v3', 'Gamma', ['Pads/a.json', 'Pads/b.json']],
  [4, 'v3', 'Pad 1', []],
] as const)('for product %i, %s, named %s, %j fit', (productId, version, productName, paths) => {
  const { definitions, faults } = definitionsInZip('pads.zip', zipOf(MAKERS));
  const wanted = { vendorProductId: padId(productId), version, productName };
  expect(fittingDefinitions(definitions, [wanted]).map(({ path }) => path)).toEqual(paths);
  expect(faults).toMatchObject([{ params: { file: 'Pads/broken.json' } }]);
});

test('an archive that gives sizes after the data, as macOS writes them, is read', () => {
  const parts: Uint8Array[] = [];
  const zip = new Zip((_, part) => parts.push(part));
  for (const productId of [1, 2]) {
    const entry = new ZipDeflate(`${productId}.json`);
    zip.add(entry);
    entry.push(strToU8(padSource(productId)), true);
  }
  zip.end();
  expect(definitionsInZip('a.zip', Buffer.concat(parts)).definitions).toHaveLength(2);
});

const spaces = (mb: number) => new Uint8Array(mb * 2 ** 20).fill(32);

/** It claims to unpack to 100 bytes. */
function lying() {
  const zip = Buffer.from(zipOf({ 'a.json': spaces(3) }));
  zip.writeUInt32LE(100, 22);
  zip.writeUInt32LE(100, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

/** Its directory lists the one file many times, under other names. */
function repeated(content: Uint8Array, count: number) {
  const zip = Buffer.from(zipOf({ '00000.json': content }));
  const [start, end] = [zip.lastIndexOf('PK\x01\x02'), zip.lastIndexOf('PK\x05\x06')];
  const records = Array.from({ length: count }, (_, at) => {
    const record = Buffer.from(zip.subarray(start, end));
    record.write(String(at).padStart(5, '0'), 46);
    return record;
  });
  zip.writeUInt16LE(count, end + 8);
  return Buffer.concat([zip.subarray(0, start), ...records, zip.subarray(end)]);
}

test.each([
  ['zip-without-definition', () => zipOf({})],
  ['zip-without-definition', () => zipOf({ 'inner.zip': zipOf(MAKERS) })],
  ['zip-unreadable', () => zipOf(MAKERS).subarray(0, 900)],
  ['zip-unreadable', lying],
  ['zip-too-large', () => repeated(spaces(1), 33)],
  ['zip-too-many', () => repeated(new Uint8Array(1), 10_001)],
])('an archive is refused with %s', (code, make) => {
  expect(() => definitionsInZip('a.zip', make())).toThrow(expect.objectContaining({ code }));
});

test('a file that is too large is named, and not unpacked', () => {
  const zip = zipOf({ 'big.json': spaces(3) });
  expect(() => definitionsInZip('a.zip', zip)).toThrow(/big\.json.*limit of 2 MB/);
});
