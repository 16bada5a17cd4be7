import type { DefinitionHosts } from '../../protocol/contract/site';
import {
  readAliases,
  readLanguage,
  readQmkKeyboard,
  readUsbIndex,
} from '../../protocol/formats/qmk/data';

/** A layout that has a key at every place of these rows and columns. */
export const grid = (rows: number, cols: number) => ({
  layout: Array.from({ length: rows * cols }, (_, at) => {
    const [y, x] = [Math.floor(at / cols), at % cols];
    return { matrix: [y, x], x, y };
  }),
});

/** A made-up entry of QMK's data, with a whole layout and one without the last column. */
export const qmkInfo = (name: string, rows: number, cols: number, fields: object = {}) => ({
  keyboard_name: name,
  manufacturer: 'Acme',
  usb: { vid: '0x4B57', pid: '0x0F01' },
  matrix_size: { rows, cols },
  layouts: { LAYOUT_narrow: grid(rows, cols - 1), LAYOUT_all: grid(rows, cols) },
  ...fields,
});

/** The files of QMK's host by path. Its index lists the keyboards as 4b57:0f01, but for vendor 1111's. */
export function qmkFiles(keyboards: Record<string, object>): Map<string, string> {
  const own = Object.entries(keyboards).filter(([, info]: any) => info.usb?.vid !== '0x1111');
  const listed = Object.fromEntries(own.map(([folder]) => [folder, {}]));
  return new Map([
    ['/v1/usb.json', JSON.stringify({ usb: { '0x4B57': { '0x0F01': listed } } })],
    [
      '/v1/keyboard_aliases.json',
      '{"keyboard_aliases": {"oldest": {"target": "older"}, "older": {"target": "acme/pad"}}}',
    ],
    [
      '/v1/constants/keycodes_german_0.0.1.json',
      '{"aliases": {"KC_Y": {"key": "DE_Z"}, "ALGR(DE_Z)": {"key": "DE_LARR", "aliases": ["DE_L"]}}}',
    ],
    ...Object.entries(keyboards).map(([folder, info]): [string, string] => [
      `/v1/keyboards/${folder}/info.json`,
      JSON.stringify({ keyboards: { [folder]: info } }),
    ]),
  ]);
}

/** Hosts that answer from these files, and the paths that they were asked for. */
export function hostsOf(files: ReadonlyMap<string, string>) {
  const requests: string[] = [];
  function bytesOf(path: string) {
    requests.push(path);
    return new TextEncoder().encode(files.get(path));
  }
  const hosts: DefinitionHosts = {
    asked: async () => ({ catalog: true, maker: true, qmk: true }),
    qmk: {
      foldersWithIds: async (id) => readUsbIndex('usb', bytesOf('/v1/usb.json')).get(id) ?? [],
      async keyboard(folder) {
        const path = `/v1/keyboards/${folder}/info.json`;
        return files.has(path) ? readQmkKeyboard(folder, bytesOf(path), folder) : undefined;
      },
      renamed: async (name) => readAliases('old', bytesOf('/v1/keyboard_aliases.json')).get(name),
      async language(name) {
        const path = `/v1/constants/keycodes_${name}_0.0.1.json`;
        return files.has(path) ? readLanguage(name, bytesOf(path)) : undefined;
      },
    },
  };
  return { hosts, requests };
}

/** The fixture pad as QMK would know it. `qmkFiles` gives it the old names `older` and `oldest`. */
export const QMK_PAD = {
  'acme/pad': qmkInfo('Test Pad', 2, 3, {
    layout_aliases: { LAYOUT: 'LAYOUT_all' },
    encoder: { rotary: [{}] },
  }),
};

export const PAD_KEYMAP = {
  keyboard: 'acme/pad',
  layout: 'LAYOUT_all',
  host_language: 'german',
  layers: [['DE_Z', 'ANY(LT(1, KC_SPC))', 'RESET', 'MC_0', 'DE_L', '0x7E01'], []],
  encoders: [[{ ccw: 'KC_VOLD', cw: 'KC_VOLU' }], [{ ccw: '_______', cw: '_______' }]],
  macros: [['hi', { action: 'tap', keycodes: ['LCTL', 'C'] }]],
};

/** `members` replace its own. */
export const keymapFile = (members: object = {}) => ({
  fileName: 'keymap.json',
  text: JSON.stringify({ ...PAD_KEYMAP, ...members }),
});
