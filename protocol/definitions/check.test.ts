import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toCatalogForm } from './catalog-form';
import { checkDefinition, readDefinition } from './check';
import { lightingModules } from './lighting-modules';

const PAD = {
  name: 'Pad',
  vendorId: '0xABCD',
  productId: '0x0001',
  matrix: { rows: 2, cols: 3 },
  layouts: { keymap: [['0,0', '0,1']] },
};

const source = (fields: object) => JSON.stringify({ ...PAD, ...fields });
const check = (fields: object) => checkDefinition('pad.json', source(fields));
const read = (fields: object) => readDefinition('pad.json', source(fields));
const keymap = (...rows: unknown[]) => ({ layouts: { keymap: rows } });
const keysOf = (...rows: unknown[]) => read(keymap(...rows)).definition.layouts.keys;
const range = { label: 'R', type: 'range', options: [0, 9], content: ['id_r', 0, 1] };

describe('keyboard-layout-editor data', () => {
  test('sizes last for one key, and a row starts back at the left', () => {
    expect(
      keysOf({ name: 'metadata' }, [{ w: 2, h: 2 }, '0,0', { x: 0.5 }, '0,1'], [{ y: 1 }, '1,0']),
    ).toMatchObject([
      { x: 0, y: 0, w: 2, h: 2 },
      { x: 2.5, y: 0, w: 1, h: 1 },
      { x: 0, y: 2, w: 1, h: 1 },
    ]);
  });

  test('a rotated cluster starts at its origin and counts in the bounds as drawn', () => {
    const { layouts } = read(
      keymap(['0,0'], [{ r: 90, rx: 3, ry: 1, w: 2 }, '0,1'], ['0,2']),
    ).definition;
    expect(layouts.keys.slice(1)).toMatchObject([
      { x: 3, y: 1, r: 90, rx: 3, ry: 1 },
      { x: 3, y: 2, r: 90, rx: 3, ry: 1 },
    ]);
    expect(layouts.width).toBeCloseTo(3);
    expect(layouts.height).toBeCloseTo(3);
  });

  test('an ISO Enter lands on the option that it replaces by its second rectangle', () => {
    const iso = { x: 3, w: 1.25, h: 2, w2: 1.5, h2: 1, x2: -0.25 };
    const { layouts } = read(
      keymap([{ x: 5, y: 2 }, '0,0', { w: 1.5 }, '0,1\n\n\n0,0', iso, '1,1\n\n\n0,1']),
    ).definition;
    expect(layouts).toMatchObject({
      width: 2.5,
      height: 1,
      keys: [{ x: 0, y: 0 }],
      optionKeys: { 0: { 0: [{ x: 1, y: 0 }], 1: [{ x: 1.25, y: 0, x2: -0.25, w2: 1.5 }] } },
    });
  });

  test('colours rank by how many keys have them', () => {
    const keys = keysOf(
      [{ c: '#f00' }, '0,0', { c: '#0f0' }, '0,1', '0,2'],
      [{ t: '#fff' }, '1,0', '1,1', '1,2'],
    );
    expect(keys.map(({ color }) => color).join()).toBe('accent,mod,mod,alpha,alpha,alpha');
  });

  test.each([
    [{ a: 4 }, ' 1，2\nl7', { row: 1, col: 2, li: 7 }],
    [{ a: 0 }, '1,2\n\n\n\n\n\n\n\n\nE1', { row: 1, col: 2, ei: 1 }],
    [{ a: 7 }, 'e0', { row: -1, col: -1, ei: 0 }],
    [{ a: 3 }, 'e2', { row: -1, ei: 2 }],
    [{ a: 5 }, '\n\n\n\n\n\ne3', { row: -1, ei: 3 }],
    [{ a: 6 }, '\n\n\n\n\n\n\n\ne4', { row: -1, ei: 4 }],
    [{ d: true }, '1,2', { row: -1, col: -1, d: true }],
  ])('with %j the legend %j is read', (properties, legend, key) => {
    expect(keysOf(['0,0', properties, legend])[1]).toMatchObject(key);
  });

  test('an encoder that cannot be pressed may be a layout option', () => {
    const { layouts } = read(keymap(['0,0\n\n\n0,0', '\n\n\n0,1\n\n\n\n\n\ne0'])).definition;
    expect(layouts.optionKeys[0]?.[1]).toMatchObject([{ row: -1, ei: 0, x: 0 }]);
  });
});

describe('forms and versions', () => {
  test.each([
    ['v3', {}],
    ['v3', { menus: [], lighting: 'none' }],
    ['v2', { lighting: 'none' }],
    ['v2', { customMenus: [] }],
  ])('says that it is %s with %j', (version, fields) => {
    expect(check(fields)).toMatchObject({ ok: true, version });
    expect(check({ ...fields, matrix: 1 })).toMatchObject({ ok: false, version });
  });

  test.each(['0xABCD', '0Xabcd ', 'ABCD'])('the id %j is hex', (vendorId) => {
    expect(read({ vendorId, productId: '0010' }).definition.vendorProductId).toBe(0xabcd0010);
  });

  test('a dynamic name is text to us and an object to catalogs', () => {
    const name = { options: ['Pad A', 'Pad B'], content: ['id_variant', 0, 1] };
    const { definition } = read({ name });
    expect(definition.name).toBe('Pad A');
    expect(toCatalogForm(definition).name).toEqual(name);
    expect(readDefinition('again', JSON.stringify(definition)).definition).toEqual(definition);
  });

  test('a built key outside the matrix is refused like a source key', () => {
    const built = { ...read({}).definition, matrix: { rows: 1, cols: 1 } };
    expect(() => readDefinition('b.json', JSON.stringify(built))).toThrow(
      'b.json layouts.keys[1]: the key 0,1 is outside',
    );
  });

  test('a .JSON file with a BOM, a comment and a trailing comma loads', () => {
    const text = `\ufeff// Pad\n${source({}).replace(/}$/, ',}')}`;
    expect(readDefinition('PAD.JSON', Buffer.from(text))).toEqual(read({}));
  });

  test.each([
    [{ lighting: 'qmk_rgblight' }, ['qmk_lighting']],
    [{ lighting: { extends: 'wt_mono_backlight' } }, ['wt_lighting']],
    [{ lighting: { extends: 'none', keycodes: 'qmk' } }, ['qmk_lighting']],
    [{ lighting: { extends: 'qmk_rgblight', keycodes: 'none' } }, []],
    [{ lighting: 'vialrgb' }, []],
    [{ keycodes: ['qmk_rgb_matrix_keycodes'] }, ['qmk_rgb_matrix_keycodes']],
  ])('%j has the lighting keycodes %j', (fields, modules) => {
    expect(lightingModules(read(fields))).toEqual(modules);
  });
});

describe('what loads with a warning', () => {
  const labelled = (labels: unknown, ...keys: string[]) => ({
    layouts: { labels, keymap: [['0,0', ...keys]] },
  });

  test.each([
    ['placeholder-vendor-id', 'vendorId', { vendorId: '0xFEED' }],
    ['decimal-usb-id', 'productId', { productId: 16 }],
    ['unknown-lighting', 'lighting', { lighting: 'vialrgb' }],
    ['unknown-lighting', 'lighting.extends', { lighting: { extends: 'constructor' } }],
    ['unknown-menu', 'menus[0]', { menus: ['qmk_laser'] }],
    ['unknown-keycode-module', 'keycodes[0]', { keycodes: ['lasers'] }],
    [
      'duplicate-range',
      'menus[0].content[1]',
      { menus: [{ label: 'M', content: [range, range] }] },
    ],
    ['field-ignored', 'customKeyCodes', { customKeyCodes: [] }],
    ['field-malformed', 'menus', { menus: 'qmk_rgblight' }],
    ['field-malformed', 'menus[0]', { menus: [{ label: 'M' }] }],
    ['field-malformed', 'layouts.labels', labelled([5])],
    ['option-without-keys', 'layouts.labels[0]', labelled(['Split'])],
    ['option-without-label', 'layouts.labels[0]', labelled(['A'], '0,1\n\n\n0,0', '0,2\n\n\n0,2')],
    ['option-without-default', 'layouts.labels[0]', labelled(['A'], '0,1\n\n\n0,1')],
    ['option-unreadable', 'layouts.keymap[0][0]', keymap(['0,0\n\n\n0.1'])],
    ['encoder-unreadable', 'layouts.keymap[0][0]', keymap(['0,0\ne0'])],
    ['blank-key', 'layouts.keymap[0][1]', keymap(['0,0', ''])],
  ])('%s at %s', (code, path, fields) => {
    expect(check(fields)).toMatchObject({ ok: true, warnings: [{ code, params: { path } }] });
  });

  test('options that need more than 32 bits', () => {
    const keys = Array.from({ length: 33 }, (_, group) => `0,1\n\n\n${group},0`);
    expect(
      read(
        labelled(
          keys.map(() => 'A'),
          ...keys,
        ),
      ).warnings,
    ).toMatchObject([{ code: 'options-too-wide' }]);
  });

  test('a blank name gives way to the file name', () => {
    expect(readDefinition('boards/pad.json', source({ name: ' ' }))).toMatchObject({
      definition: { name: 'pad.json' },
      warnings: [{ params: { path: 'name' } }],
    });
  });

  test('a malformed custom keycode keeps the numbers of those after it', () => {
    const { definition, warnings } = read({ customKeycodes: [7, { name: 'BT1' }] });
    expect(definition.customKeycodes).toEqual([{ name: 'CUSTOM(0)' }, { name: 'BT1' }]);
    expect(warnings).toMatchObject([{ params: { path: 'customKeycodes[0]' } }]);
  });
});

describe('what is refused', () => {
  test.each([
    ['bad-name', 'name', { name: undefined }],
    ['bad-usb-id', 'vendorId', { vendorId: '0x12345' }],
    ['bad-usb-id', 'productId', { productId: undefined }],
    ['bad-vendor-product-id', 'vendorProductId', { vendorId: undefined, vendorProductId: 2 ** 32 }],
    ['bad-matrix', 'matrix', { matrix: undefined }],
    ['bad-matrix', 'matrix.rows', { matrix: { rows: 65, cols: 3 } }],
    ['bad-layouts', 'layouts.keymap', { layouts: {} }],
    ['bad-row', 'layouts.keymap[1]', keymap(['0,0'], '0,1')],
    ['bad-row-item', 'layouts.keymap[0][1]', keymap(['0,0', null])],
    ['bad-number', 'layouts.keymap[0][0].w', keymap([{ w: '2' }, '0,0'])],
    ['bad-alignment', 'layouts.keymap[0][0].a', keymap([{ a: 8 }, '0,0'])],
    ['no-keys', 'layouts', keymap()],
    ['too-many-keys', 'layouts', keymap(Array(8193).fill('0,0'))],
    ['too-wide', 'layouts.keymap', keymap(['0,0', { x: 1000 }, '0,1'])],
    ['position-missing', 'layouts.keymap[0][0]', keymap(['Esc'])],
    ['position-misplaced', 'layouts.keymap[0][1]', keymap([{ a: 7 }, '0,0\n\n\n0,1'])],
    ['outside-matrix', 'layouts.keymap[0][0]', keymap(['2,0'])],
    ['outside-matrix', 'layouts.keymap[0][0]', keymap(['0,3'])],
    ['index-too-large', 'layouts.keymap[0][0]', keymap(['0,0\nl256'])],
  ])('%s at %s', (code, path, fields) => {
    const message = expect.stringContaining(`pad.json ${path}: `);
    expect(check(fields)).toMatchObject({ ok: false, errors: [{ code, message }] });
  });

  test('row,col in the wrong place names the key and the right place', () => {
    expect(() => read(keymap(['0,0', 'Q\n0,1']))).toThrow(
      /"Q\\n0,1" has 0,1 in the wrong .* top left/,
    );
  });

  test.each([
    ['is-web-page', '<!DOCTYPE html><title>pad.json</title>'],
    ['is-qmk-info', '{"keyboard_name": "Pad", "layouts": {"LAYOUT": {}}}'],
    ['is-qmk-keymap', '{"keyboard": "pad", "layout": "LAYOUT", "layers": []}'],
    ['is-layout', '{"name": "Pad", "vendorProductId": 1, "layers": [["KC_A"]]}'],
    ['is-kle', '[["0,0"]]'],
    ['is-unknown', '42'],
  ])('another kind of file: %s', (code, text) => {
    expect(checkDefinition('pad.json', text)).toMatchObject({ ok: false, errors: [{ code }] });
  });

  test('a slip on every key is cut to a readable list', () => {
    const { errors } = check(keymap(Array(100).fill('Q')));
    expect(errors).toHaveLength(21);
    expect(errors.at(-1)).toMatchObject({ code: 'more-problems', params: { total: 80 } });
  });

  test('any value in any field gives a definition that reads back, or a problem of ours', () => {
    const legend = fc.constantFrom('0,0', '1,1\n\n\n0,1', '1,2\n\n\n0,0', '', 'e0');
    const property = fc.constantFrom('x', 'y', 'w', 'h2', 'r', 'rx', 'a', 'd');
    const item = fc.oneof(
      legend,
      fc.dictionary(property, fc.oneof(fc.integer({ min: -2, max: 9 }), fc.jsonValue()), {
        maxKeys: 1,
      }),
    );
    const field = fc.constantFrom(...Object.keys(PAD), 'menus', 'lighting', 'customKeycodes');
    const changes = fc.dictionary(field, fc.jsonValue(), { maxKeys: 1 });
    fc.assert(
      fc.property(
        fc.array(fc.array(item, { maxLength: 4 }), { maxLength: 3 }),
        changes,
        (rows, fields) => {
          const result = check({ ...keymap(...rows), ...fields });
          if (result.ok)
            expect(checkDefinition('again', JSON.stringify(result.definition)).ok).toBe(true);
          else expect(result.errors[0]?.area).toBe('definitions');
        },
      ),
      { numRuns: 1000 },
    );
  });
});
