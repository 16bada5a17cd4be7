import fc from 'fast-check';
import { compress } from 'lzma1';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { isVideoCutOff } from '../../app/media/decode/cut-off-video';
import { openSource } from '../../app/media/decode/open';
import { openDatabase } from '../../daemon/store/database';
import { importCatalog } from '../../daemon/store/import-catalog';
import { readUf2 } from '../../protocol/features/firmware/uf2';
import { isPictureCutOff } from '../../protocol/formats/media/cut-off';
import { jpegOrientation } from '../../protocol/formats/media/jpeg-orientation';
import { pictureSizeOf } from '../../protocol/formats/media/picture-size';
import {
  createScreenFile,
  decodeScreenFrame,
  parseScreenFile,
} from '../../protocol/formats/screen-file';
import { encodeTabml, parseTabml } from '../../protocol/formats/tabml';
import { decodeText } from '../../protocol/formats/text';
import { unpack } from '../../protocol/formats/xz/unpack';
import { packXz } from '../../protocol/virtual/vial/xz';
import { cleanUp, tempFolder } from '../support/cli';
import { fixture, GIF, gifOf, turnedJpeg } from '../support/media';
import { pad, padId, padSource, tarOf } from '../support/mock-upstream';
import { FAMILY, uf2 } from '../support/transfers';
import { PICTURE_HEADERS } from '../support/media/headers';
import { damagedBytes, FUZZ, fuzz, unlessRefused } from './damage';

afterAll(cleanUp);

test(
  "a keyboard's damaged definition is refused, or stays in the limit and is not called checked",
  FUZZ,
  () => {
    const good = new TextEncoder().encode(padSource(1));
    const inputs = fc.oneof(damagedBytes(packXz(good)), damagedBytes(compress(good, 1)));
    return fuzz(inputs, 300, async (packed) => {
      const unpacked = await unlessRefused(() => unpack(packed, 1000));
      if (!unpacked) return false;
      expect(unpacked.bytes.length).toBeLessThanOrEqual(1000);
      if (unpacked.isChecked) expect(unpacked.bytes).toEqual(good);
      return true;
    });
  },
);

test('a damaged light animation is refused, or is written again as it was', FUZZ, () => {
  const matrix = { rows: 2, cols: 2 };
  const good = encodeTabml({ ...matrix, fps: 10, frames: [new Uint8Array(12).fill(7)] });
  return fuzz(damagedBytes(good), 500, async (bytes) => {
    const animation = await unlessRefused(() => parseTabml('a.tabml', bytes, matrix));
    // Bytes 9 to 31 are padding.
    if (animation) expect(encodeTabml(animation)).toEqual(bytes.slice().fill(0, 9, 32));
    return !!animation;
  });
});

test.each([
  ['ABKG', 1],
  ['ANIM', 3],
  ['ANPS', 2],
])('a damaged %s screen file is refused, or has whole frames', FUZZ, (format, frameCount) => {
  const type = { label: '', type: 'image', format, owidth: 2, oheight: 2 } as const;
  const good = createScreenFile({ type, frameCount }).bytes;
  return fuzz(damagedBytes(good), 400, async (bytes) => {
    const file = await unlessRefused(() => parseScreenFile('a.bin', bytes));
    if (!file) return false;
    const { width: owidth, height: oheight, delaysMs } = file;
    const again = createScreenFile({
      ...file,
      type: { ...type, format: file.format, owidth, oheight },
    });
    for (let index = 0; index < file.frameCount; index++) {
      again.writeFrame(index, decodeScreenFrame(file, index), delaysMs[index]);
    }
    // The writer makes no frame that shows for 0 ms.
    const written = file.kind === 'animation' ? delaysMs.map((ms) => ms || 1) : delaysMs;
    expect(parseScreenFile('b.bin', again.bytes)).toEqual({ ...file, delaysMs: written });
    return true;
  });
});

test('damaged firmware is refused, or has all its blocks in order', FUZZ, () => {
  const good = Buffer.concat([uf2(FAMILY, 2), uf2(7, 1)]);
  const headers = fc.tuple(fc.nat(2), fc.nat(31)).map(([block, at]) => block * 512 + at);
  return fuzz(damagedBytes(good, fc.noBias(headers)), 500, async (bytes) => {
    const read = await unlessRefused(() => readUf2(bytes));
    if (!read) return false;
    const blocks = Array.from({ length: bytes.length / 512 }, (_, at) =>
      Buffer.from(bytes.subarray(at * 512, at * 512 + 512)),
    );
    const places = blocks.map((block) => `${block.readUInt32LE(20)}/${block.readUInt32LE(24)}`);
    expect(bytes.length % 512).toBe(0);
    expect(places.join()).toMatch(/^(0\/2,1\/2,?|0\/1,?)+$/);
    expect(blocks.every((block) => block.toString('latin1', 0, 8) === 'UF2\nWQ]\x9e')).toBe(true);
    const named = blocks.map((block) => (block[9]! & 0x20 ? block.readUInt32LE(28) : 0));
    expect(read.families).toEqual([...new Set(named)]);
    return true;
  });
});

test('a damaged GIF is refused, or has a size and a time for each frame', FUZZ, () => {
  const good = gifOf(4, 4, [{ color: GIF.red }, { color: GIF.blue, box: [1, 1, 2, 2] }]);
  const outsidePalette = fc.nat(good.length - 385).map((at) => (at < 13 ? at : at + 384));
  return fuzz(damagedBytes(good, fc.noBias(outsidePalette)), 400, async (bytes) => {
    const source = await unlessRefused(() => openSource(new File([bytes], 'a'), ['GIF']));
    if (!source) return false;
    const { width, height, delaysMs } = source.info;
    expect([width, height]).toEqual([...new Uint16Array(bytes.slice(6, 10).buffer)]);
    expect(Math.min(...delaysMs)).toBeGreaterThanOrEqual(20);
    expect(delaysMs).not.toEqual([]);
    return true;
  });
});

test.each([
  ['PNG', fixture('halves.png')],
  ['JPEG', turnedJpeg(fixture('halves.jpg'))],
  ['BMP', fixture('halves.bmp')],
  ['MP4', fixture('colors.mp4')],
] as const)('the walk through a damaged %s ends, and finds a cut', FUZZ, (kind, good) =>
  fuzz(damagedBytes(good, fc.noBias(fc.nat(48))), 150, async (bytes) => {
    const isCut =
      kind === 'MP4' ? await isVideoCutOff(new Blob([bytes])) : isPictureCutOff(bytes, kind);
    if (kind === 'JPEG') expect(jpegOrientation(bytes).quarterTurns).toBeLessThan(4);
    const isPrefix = good.subarray(0, bytes.length).equals(bytes);
    // An MP4 that is cut between two boxes is left to the demuxer, and a PNG needs no last checksum.
    if (isPrefix && kind !== 'MP4' && bytes.length < good.length - 4) expect(isCut).toBe(true);
    const size = pictureSizeOf(bytes);
    if (isPrefix && size) expect(size).toEqual(pictureSizeOf(good));
    return !isCut;
  }),
);

test.each(PICTURE_HEADERS)('a damaged %s has a size in whole pixels, or none', FUZZ, (_, good) =>
  fuzz(damagedBytes(good), 300, (bytes) => {
    const size = pictureSizeOf(bytes);
    if (size) expect(`${size.width} ${size.height}`).toMatch(/^\d+ \d+$/);
    return !!size;
  }),
);

test(
  'any text comes back from each encoding, and other bytes are text or are refused',
  FUZZ,
  () => {
    const text = fc.string({ unit: 'grapheme' }).map((name) => `{"name": ${JSON.stringify(name)}}`);
    const encoded = text.chain((good) => {
      const wide = Buffer.from(`\ufeff${good}`, 'utf16le');
      const forms = [
        Buffer.from(good),
        Buffer.from(`\ufeff${good}`),
        wide,
        Buffer.from(wide).swap16(),
      ];
      return fc.constantFrom(...forms).map((bytes) => ({ good, bytes }));
    });
    const noise = fc.uint8Array().map((bytes) => ({ bytes }));
    return fuzz<{ good?: string; bytes: Uint8Array }>(
      fc.oneof(encoded, noise),
      300,
      async ({ good, bytes }) => {
        const decoded = await unlessRefused(() => decodeText('a', bytes));
        if (good) expect(decoded).toBe(good);
        return decoded !== undefined;
      },
    );
  },
);

test('a damaged archive imports what it says, or changes nothing', FUZZ, async () => {
  const folder = tempFolder();
  const path = join(folder, 'catalog');
  const { catalog, close } = await openDatabase(folder);
  onTestFinished(close);
  const tar = await tarOf({
    'a.json': padSource(1),
    [`${'long/'.repeat(60)}b.json`]: padSource(2),
  });
  const old = [pad(1, { name: 'Old' }), pad(2, { name: 'Old' })];
  await fuzz(fc.oneof(damagedBytes(tar), damagedBytes(gzipSync(tar))), 120, async (bytes) => {
    await catalog.put(old);
    writeFileSync(path, bytes);
    const count = await unlessRefused(() => importCatalog(catalog, path, () => undefined));
    const stored = await Promise.all([1, 2].map((id) => catalog.get('v3', padId(id))));
    if (count === undefined) expect(stored).toEqual(old.map(({ definition }) => definition));
    // A tar has no checksum of its files; gzip has.
    else if (bytes[0] === 0x1f) expect(stored).toEqual([pad(1).definition, pad(2).definition]);
    else expect(count).toBeGreaterThanOrEqual(stored.filter((each) => each?.name !== 'Old').length);
    return count !== undefined;
  });
});
