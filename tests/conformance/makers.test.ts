import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { LISTED_FILES } from '../../daemon/makers/listed-files';
import { type CatalogOptions, createCatalog } from '../../daemon/store/catalog';
import { type Database, openDatabase } from '../../daemon/store/database';
import { syncMakers } from '../../daemon/store/sync-makers';
import { makerIndexText } from '../../scripts/maker-index-text';
import { cleanUp, tempFolder } from '../support/cli';
import { connect, startRig } from '../support/hub';
import { makerFile, readMakerFiles, serveFiles } from '../support/maker-files';
import {
  definitionPath,
  type MockUpstream,
  pad,
  padSource,
  startUpstream,
} from '../support/mock-upstream';
import { hasSharedData, sharedPath } from '../support/shared-data';

afterAll(cleanUp);

describe.skipIf(!hasSharedData)("makers' own files", () => {
  const csv = () => readFileSync(sharedPath('vendors/index.csv'), 'utf8');
  let files: Map<string, string>;
  let air75: ReturnType<typeof makerFile>;
  let upstream: MockUpstream;
  let makers: MockUpstream;
  let database: Database;

  beforeAll(async () => {
    files = await readMakerFiles();
    air75 = makerFile(files, 'NuPhy Air75 V2 via3.json');
  });
  beforeEach(async () => {
    [upstream, makers] = await Promise.all([startUpstream(), startUpstream()]);
    serveFiles(makers, files);
    database = await openDatabase(tempFolder());
    return () => Promise.all([upstream.close(), makers.close(), database.close()]);
  });

  function catalogWith(options: CatalogOptions = {}) {
    const tables = { table: database.catalog, makerTable: database.makerFiles };
    const hosts = { upstreamUrl: upstream.url, makersUrl: makers.url };
    const catalog = createCatalog({ ...tables, ...hosts, ...options });
    onTestFinished(catalog.close);
    return catalog;
  }
  const plugAir75 = (catalog = catalogWith(), protocol = 12) =>
    connect({ catalog, definition: air75, bare: true, protocol, layers: 1 });
  const findAir75 = (catalog = catalogWith()) =>
    catalog.findMakerFile('v3', air75.definition.vendorProductId);

  /** Gives the catalog a file for the Air75's ids. */
  function publish(version: 'v2' | 'v3') {
    const { matrix, vendorProductId } = air75.definition;
    const own = { vendorId: '0x19F5', matrix, ...(version === 'v2' && { lighting: 'none' }) };
    upstream.answers.set(definitionPath(version, vendorProductId), padSource(0x3246, own));
  }

  test('the index is what its script makes', () => {
    const shipped = readFileSync(
      new URL('../../daemon/makers/index.json', import.meta.url),
      'utf8',
    );
    expect(shipped).toBe(makerIndexText(csv()));
  });

  test('all 394 ids connect and take a remap', async () => {
    const rows: Record<string, string>[] = parse(csv(), { columns: true });
    expect(rows).toHaveLength(394);
    const catalog = catalogWith({
      table: undefined,
      makerTable: undefined,
      upstreamUrl: undefined,
    });
    for (const { vendorId, productId, name, repo, commit, path } of rows) {
      const { matrix } = JSON.parse(files.get(encodeURI(`/${repo}/${commit}/${path}`))!);
      // The keyboard needs only its ids and its matrix.
      const definition = pad(0, { vendorId, productId, matrix });
      const small = { layers: 1, macroCount: 1, macroBufferSize: 28 };
      const rig = await startRig({ catalog, definition, bare: true, ...small });
      expect(await rig.loaded()).toMatchObject({
        vendorId: Number(vendorId),
        productId: Number(productId),
        definition: { origin: 'maker', version: 'v3', maker: name!.split(' ')[0] },
      });
      const { row, col } = rig
        .state()
        .definition.definition.layouts.keys.findLast(({ row }) => row >= 0)!;
      await rig.client.call('keymap.set', {
        keyboard: rig.id,
        layer: 0,
        row,
        col,
        keycode: 'KC_A',
      });
      expect(rig.keyboard.keycodeAt(0, row, col), name).toBe(4);
      await rig.hub.stop();
    }
    expect(makers.requests).toHaveLength(394);
  });

  test('a file is fetched once, and then no host is waited for', async () => {
    await plugAir75();
    upstream.requests.length = 0;
    const again = await plugAir75();
    const offline = await plugAir75(catalogWith({ upstreamUrl: undefined, makersUrl: undefined }));
    expect(again.state().definition).toMatchObject({ origin: 'maker', maker: 'NuPhy' });
    expect(offline.state().definition).toEqual(again.state().definition);
    expect([...upstream.requests, ...makers.requests]).toEqual([air75.path]);
  });

  test.each([
    ['v3', 12, { origin: 'catalog', version: 'v3' }],
    ['v2', 12, { origin: 'maker', version: 'v3' }],
    ['v2', 9, { origin: 'catalog', version: 'v2' }],
    ['v3', 9, { origin: 'catalog', version: 'v3' }],
  ] as const)('with %s in the catalog, protocol %i gets %o', async (version, protocol, used) => {
    publish(version);
    expect((await plugAir75(catalogWith(), protocol)).state().definition).toMatchObject(used);
  });

  test("the user can change to the maker's file, and back", async () => {
    publish('v3');
    const { client, id: keyboard, replug } = await plugAir75();
    const { candidates } = await client.call('definitions.candidates', { keyboard });
    expect(candidates).toMatchObject([{ origin: 'catalog' }, { origin: 'maker', maker: 'NuPhy' }]);
    for (const origin of ['maker', 'catalog'] as const) {
      await client.call('definitions.choose', { keyboard, origin, version: 'v3' });
      expect((await replug()).definition.origin).toBe(origin);
    }
  });

  test('a catalog that fails hides nothing, and is asked again in the background', async () => {
    upstream.otherwise = (response) => void response.destroy();
    const catalog = catalogWith({ refreshes: true });
    const rig = await plugAir75(catalog);
    expect(rig.state().definition.origin).toBe('maker');
    publish('v3');
    await rig.replug();
    await catalog.refreshed();
    expect((await rig.replug()).definition.origin).toBe('catalog');
  });

  test('other bytes than the listed ones are neither used nor kept', async () => {
    const catalog = catalogWith();
    makers.answers.set(air75.path, files.get(air75.path)!.replace('"0,1', '"0,2'));
    await expect(findAir75(catalog)).rejects.toMatchObject({ code: 'maker-wrong-file' });
    makers.answers.delete(air75.path);
    await expect(findAir75(catalog)).rejects.toMatchObject({ code: 'maker-file-gone' });
    expect(await database.makerFiles.count()).toBe(0);
    serveFiles(makers, files);
    expect(await findAir75(catalog)).toEqual({ maker: 'NuPhy', definition: air75.definition });
  });

  test('a file from an earlier index serves until the listed one has come', async () => {
    const definition = { ...air75.definition, name: 'Earlier' };
    await database.makerFiles.put([{ version: 'v3', definition, source: '0'.repeat(64) }]);
    const catalog = catalogWith({ refreshes: true });
    expect(await findAir75(catalog)).toMatchObject({ definition });
    await catalog.refreshed();
    expect(await findAir75(catalog)).toMatchObject({ definition: air75.definition });
  });

  test('sync fetches each file once, from the mirror if need be', async () => {
    const mirrored = LISTED_FILES.find(({ paths }) => paths.length > 1)!;
    const [own, mirror] = mirrored.paths.map((path) => encodeURI(`/${path}`));
    makers.answers.set(mirror!, files.get(own!)!);
    for (const path of [own!, air75.path]) makers.answers.delete(path);
    const { definition } = pad(1);
    await database.makerFiles.put(
      LISTED_FILES.filter(
        ({ id }) => id !== mirrored.id && id !== air75.definition.vendorProductId,
      ).map(({ version, id, sha256 }) => ({
        version,
        definition: { ...definition, vendorProductId: id },
        source: sha256,
      })),
    );
    const quiet = { onSkip() {}, onProgress() {}, onPause() {} };
    const sync = () => syncMakers(database.makerFiles, makers.url, quiet);
    expect(await sync()).toEqual({ stored: 393, missing: 1 });
    serveFiles(makers, files);
    makers.requests.length = 0;
    expect(await sync()).toEqual({ stored: 394, missing: 0 });
    expect(makers.requests).toEqual([air75.path]);
    expect(await database.catalog.count()).toBe(0);
  });
});
