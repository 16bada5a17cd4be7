import type { ReadyKeyboard } from '../../../protocol/contract/state';
import type { VirtualKeyboard } from '../../../protocol/virtual/keyboard';
import { fixtureSource } from '../../support/hub-rig';
import { control, menu } from '../../support/menus';

export const LAYERS = 3;
export const COLS = 3;
export const KEYS = 6;
export const MACROS = 3;
export const SLIDERS = 2;
export const BOARD = { layers: LAYERS, macroCount: MACROS, macroBufferSize: 256 };

export const range = (count: number) => Array.from({ length: count }, (_, at) => at);

const sliders = range(SLIDERS).map((at) =>
  control('range', [`slider${at}`, 0, at + 1], { options: [0, 200] }),
);
export const PAD_SOURCE = fixtureSource({ menus: [menu('More', ...sliders)] });

/** All that the pad holds, by place: `key/LAYER/AT`, `turn/LAYER/WAY`, `macro/INDEX` and so on. */
export type Contents = Readonly<Record<string, number | string | undefined>>;

interface Reader {
  key(layer: number, at: number): number | undefined;
  turn(layer: number, way: number): number | undefined;
  option(at: number): number | undefined;
  macro(at: number): string | undefined;
  slider(at: number): number | undefined;
}

function read(reader: Reader): Contents {
  return Object.fromEntries([
    ...range(LAYERS).flatMap((layer) => [
      ...range(KEYS).map((at) => [`key/${layer}/${at}`, reader.key(layer, at)]),
      ...range(2).map((way) => [`turn/${layer}/${way}`, reader.turn(layer, way)]),
    ]),
    ...range(2).map((at) => [`option/${at}`, reader.option(at)]),
    ...range(MACROS).map((at) => [`macro/${at}`, reader.macro(at)]),
    ...range(SLIDERS).map((at) => [`slider/${at}`, reader.slider(at)]),
  ]);
}

/** What would survive a power cut, read without any of the hub's code. */
export function heldBy(keyboard: VirtualKeyboard): Contents {
  const buffer = keyboard.macroBuffer();
  const macros = String.fromCharCode(...buffer).split('\0');
  const bits = keyboard.layoutOptions();
  return read({
    key: (layer, at) => keyboard.keycodeAt(layer, Math.floor(at / COLS), at % COLS),
    turn: (layer, way) => keyboard.encoderAt(layer, 0, way === 1),
    option: (at) => (at === 0 ? bits >> 2 : bits & 3),
    macro: (at) => (buffer.at(-1) === 0 ? macros[at] : '(does not play)'),
    slider: (at) => keyboard.customValue([0, at + 1], 'saved')?.[0],
  });
}

export function shownBy(state: ReadyKeyboard): Contents {
  const { keymap, encoders, layoutOptions, macros, menuValues } = state;
  return read({
    key: (layer, at) => keymap?.[layer]?.[at],
    turn: (layer, way) =>
      encoders?.status === 'ready' ? encoders.value[0]?.[layer]?.[way] : undefined,
    option: (at) => (layoutOptions?.status === 'ready' ? layoutOptions.value[at] : undefined),
    macro: (at) => (macros?.status === 'ready' ? macros.value.macros[at]?.script : undefined),
    slider: (at) => menuValues?.[`08000${at + 1}`]?.reduce((sum, byte) => sum * 256 + byte, 0),
  });
}

export const isEqual = (one: Contents, other: Contents) =>
  Object.keys(one).every((place) => one[place] === other[place]);
