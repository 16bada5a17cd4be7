import type { DefinitionHosts } from '../../protocol/contract/site';
import { readQmkKeyboard, readUsbIndex } from '../../protocol/formats/qmk/data';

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
  matrix_size: { rows, cols },
  layouts: { LAYOUT_narrow: grid(rows, cols - 1), LAYOUT_all: grid(rows, cols) },
  ...fields,
});

/** The files of QMK's host by path, for keyboards that all have the USB ids 4b57:0f01. */
export function qmkFiles(keyboards: Record<string, object>): Map<string, string> {
  const listed = Object.fromEntries(Object.keys(keyboards).map((folder) => [folder, {}]));
  return new Map([
    ['/v1/usb.json', JSON.stringify({ usb: { '0x4B57': { '0x0F01': listed } } })],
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
      keyboard: async (folder) =>
        readQmkKeyboard(folder, bytesOf(`/v1/keyboards/${folder}/info.json`), folder),
    },
  };
  return { hosts, requests };
}
