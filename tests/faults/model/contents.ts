import type { Loaded, ReadyKeyboard } from '../../../protocol/contract/state';
import type { VirtualKeyboard } from '../../../protocol/virtual/keyboard';

export const LAYERS = 3;
export const COLS = 3;
export const KEYS = 6;
export const MACROS = 3;

export const range = (count: number) => Array.from({ length: count }, (_, at) => at);

type Value = number | string | undefined;

/** All that a pad holds, by place: `key/LAYER/AT`, `turn/LAYER/WAY`, `macro/INDEX` and so on. */
export type Contents = Readonly<Record<string, Value>>;

/** One value of a pad, and the three ways to it that must agree. */
export interface Place {
  readonly name: string;
  /** What would survive a power cut, read without any of the hub's code. */
  held(keyboard: VirtualKeyboard): Value;
  shown(state: ReadyKeyboard): Value;
  /** What an exported snapshot holds. */
  saved(file: any): Value;
}

export const ready = <Held>(loaded?: Loaded<Held>) =>
  loaded?.status === 'ready' ? loaded.value : undefined;

const KEYCODES: Record<string, number> = { KC_NO: 0, KC_TRNS: 1 };

/** Operations write only letters. */
export const keycodeOf = (name = 'KC_NO') => KEYCODES[name] ?? name.charCodeAt(3) - 61;

/** What a keyboard of every family has. */
export const COMMON_PLACES: readonly Place[] = [
  ...range(LAYERS).flatMap((layer) => [
    ...range(KEYS).map((at): Place => ({
      name: `key/${layer}/${at}`,
      held: (keyboard) => keyboard.keycodeAt(layer, Math.floor(at / COLS), at % COLS),
      shown: ({ keymap }) => keymap?.[layer]?.[at],
      saved: ({ layers }) => keycodeOf(layers[layer][at]),
    })),
    ...range(2).map((way): Place => ({
      name: `turn/${layer}/${way}`,
      held: (keyboard) => keyboard.encoderAt(layer, 0, way === 1),
      shown: ({ encoders }) => ready(encoders)?.[0]?.[layer]?.[way],
      saved: ({ encoders }) => keycodeOf(encoders[0][layer][way]),
    })),
  ]),
  ...range(2).map((at): Place => ({
    name: `option/${at}`,
    held: (keyboard) => (at === 0 ? keyboard.layoutOptions() >> 2 : keyboard.layoutOptions() & 3),
    shown: ({ layoutOptions }) => ready(layoutOptions)?.[at],
    saved: ({ keywright }) => keywright.layoutOptions[at],
  })),
  ...range(MACROS).map((at): Place => ({
    name: `macro/${at}`,
    held(keyboard) {
      const buffer = keyboard.macroBuffer();
      if (buffer.at(-1) !== 0) return '(does not play)';
      return String.fromCharCode(...buffer).split('\0')[at];
    },
    shown: ({ macros }) => ready(macros)?.macros[at]?.script,
    saved: ({ macros }) => macros[at],
  })),
];

/** The bytes that a client has of a lighting or menu value, with zeros past their end. */
export function menuValue({ menuValues }: ReadyKeyboard, address: readonly number[]) {
  const bytes = menuValues?.[Buffer.from([8, ...address]).toString('hex')];
  return bytes && [...bytes, ...Array<number>(8).fill(0)];
}

/** A one-byte value of a menu, named after its control. */
export const sliderPlace = (control: string, address: number[]): Place => ({
  name: `slider/${control}`,
  held: (keyboard) => keyboard.customValue(address, 'saved')?.[0],
  shown: (state) => menuValue(state, address)?.[0],
  saved: (file) => savedSetting(file, control),
});

export const savedSetting = ({ keywright }: any, control: string) =>
  keywright.settings.values[control].value;

const read = (places: readonly Place[], valueOf: (place: Place) => Value): Contents =>
  Object.fromEntries(places.map((place) => [place.name, valueOf(place)]));

export const heldBy = (places: readonly Place[], keyboard: VirtualKeyboard) =>
  read(places, ({ held }) => held(keyboard));

export const shownBy = (places: readonly Place[], state: ReadyKeyboard) =>
  read(places, ({ shown }) => shown(state));

export function savedIn(places: readonly Place[], text: string): Contents {
  const file = JSON.parse(text);
  return read(places, ({ saved }) => saved(file));
}

export const isEqual = (one: Contents, other: Contents) =>
  Object.keys(one).every((place) => one[place] === other[place]);
