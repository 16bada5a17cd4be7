import type { CustomKeycode } from '../../protocol/definitions/types';
import { formatKeycode, type Numbering, parseKeycode } from '../../protocol/keycodes';
import type { Layout } from '../../protocol/layout/layout';
import type { Side } from '../../protocol/layout/move/context';
import { createDemo } from '../../protocol/virtual/demos';
import type { DemoId } from '../../protocol/virtual/demos/list';
import { fixture, startRig } from './hub-rig';

export const COLS = 12;

/** The stock layer of a 4 × 12 grid, whose Fn key is at 3,8. */
export const QWERTY = `TAB Q W E R T Y U I O P BSPC
  ESC A S D F G H J K L SCLN QUOT
  LSFT Z X C V B N M COMM DOT SLSH ENT
  LCTL LGUI LALT APP SPC SPC SPC RALT MO(1) LEFT DOWN RGHT`
  .split(/\s+/)
  .map((word) => (word.includes('(') ? word : `KC_${word}`));

/** Keycodes by `row,col`. */
type Keys = Record<string, string>;

export interface GridOptions {
  /** Layer 0 is laid over `QWERTY`, as is one with `base`. The others are transparent. */
  readonly layers?: readonly (Keys & { base?: string })[];
  readonly layerCount?: number;
  readonly numbering?: Numbering;
  readonly customKeycodes?: readonly CustomKeycode[];
  readonly parts?: Layout;
  readonly fields?: object;
}

/** A 4 × 12 keyboard with its layout. */
export function grid(options: GridOptions = {}): Side {
  const { layers = [], layerCount = 4, numbering = 12, customKeycodes, parts, fields } = options;
  const keymap = [0, 1, 2, 3].map((row) => [...Array(COLS).keys()].map((col) => `${row},${col}`));
  const matrix = { rows: 4, cols: COLS };
  const definition = fixture({ matrix, layouts: { keymap }, customKeycodes, ...fields });
  const keys = Array.from({ length: layerCount }, (_, layer) =>
    keymap.flat().map((id, at) => {
      const stock = layer === 0 || layers[layer]?.base ? QWERTY[at]! : 'KC_TRNS';
      return parseKeycode(layers[layer]?.[id] ?? stock, numbering);
    }),
  );
  const capabilities = {
    layoutOptions: false,
    macros: true,
    macroDelays: numbering >= 11,
    menus: true,
  };
  const board = {
    name: 'Grid',
    vendorId: 1,
    productId: 1,
    definition,
    numbering,
    layerCount,
    capabilities,
  };
  return { board, layout: { keys, ...parts } };
}

export function codeAt(
  { keys }: Layout,
  layer: number,
  id: string,
  numbering: Numbering = 12,
): string {
  const [row, col] = id.split(',').map(Number) as [number, number];
  return formatKeycode(keys![layer]![row * COLS + col]!, numbering);
}

/** The layout file of a demo keyboard after these edits. It carries the keyboard's shape. */
export async function savedDemo(demo: DemoId, edits: [number, number, number, string][] = []) {
  const { client, id: keyboard, hub, loaded } = await startRig({ keyboard: createDemo(demo) });
  await loaded();
  for (const [layer, row, col, keycode] of edits) {
    await client.call('keymap.set', { keyboard, layer, row, col, keycode });
  }
  const { fileName, text } = await client.call('layout.save', { keyboard });
  await hub.stop();
  return { fileName, text };
}
