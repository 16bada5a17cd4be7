import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { fixture, type Rig } from './hub-rig';
import { control, menu } from './menus';

export const PAD_MODEL = '4b57:0f01';
export const PAD_PRODUCT = 0x4b570f01;

/** The fixture pad, with a menu that has a range, a keycode and a button. */
export const padWithMenu = () =>
  fixture({
    menus: [
      menu(
        'More',
        control('range', ['term', 0, 3], { options: [0, 200] }),
        control('keycode', ['key', 0, 2]),
        control('button', ['reset', 0, 5]),
      ),
    ],
  });

/** A layer of the fixture pad that starts with these keys. */
export const layerOf = (...keys: string[]) => [...keys, ...Array(6 - keys.length).fill('KC_NO')];

/** A layout file for the fixture pad, as VIA saves one. */
export const viaFile = (members: object = {}) => ({
  fileName: 'pad.json',
  text: JSON.stringify({
    name: 'Test Pad',
    vendorProductId: PAD_PRODUCT,
    layers: [layerOf('KC_A'), layerOf(), layerOf(), layerOf()],
    ...members,
  }),
});

const WRITE_IDS = [0x03, 0x05, 0x06, 0x07, 0x09, 0x0a, 0x0f, 0x10, 0x13, 0x15];

/** The command ids of the requests that change a keyboard. */
export const writeIds = ({ requests }: VirtualKeyboard) =>
  requests.map(([id]) => id!).filter((id) => WRITE_IDS.includes(id));

/** The commands of a rig's keyboard, in short. */
export function driver<Given extends Rig>(rig: Given) {
  const { client, id: keyboard } = rig;
  type File = { fileName: string; text: string };
  const exported = async (id: string) =>
    JSON.parse((await client.call('history.export', { id })).text);
  return {
    ...rig,
    exported,
    save: (macros?: boolean) => client.call('layout.save', { keyboard, macros }),
    preview: ({ fileName, text }: File) =>
      client.call('layout.preview', { keyboard, fileName, text }),
    load: ({ fileName, text }: File, partial?: boolean, force?: boolean) =>
      client.call('layout.load', { keyboard, fileName, text, partial, force }),
    setKey: (layer: number, col: number, keycode: string) =>
      client.call('keymap.set', { keyboard, layer, row: 0, col, keycode }),
    setMacro: (index: number, script: string) =>
      client.call('macros.set', { keyboard, index, script }),
    take: async () => (await client.call('history.take', { keyboard }))!,
    restore: (id: string) => client.call('history.restore', { keyboard, id }),
    list: async () => (await client.call('history.list', { limit: 1000 })).entries,
  };
}
