import type { ReadyKeyboard } from '../../../protocol/contract/state';
import type { VirtualKeyboard } from '../../../protocol/virtual/keyboard';
import { definitionOf, fixtureSource } from '../../support/hub-rig';
import { control, menu } from '../../support/menus';

export const LAYERS = 3;
export const COLS = 3;
export const KEYS = 6;
export const MACROS = 3;
export const SLIDERS = 2;
export const LIGHTS = 2;
/** The first keys, whose actuation is set. Dynamic keystrokes go on the very first. */
export const ANALOG_KEYS = 2;

export const range = (count: number) => Array.from({ length: count }, (_, at) => at);

const sliders = range(SLIDERS).map((at) =>
  control('range', [`slider${at}`, 0, at + 2], { options: [0, 200] }),
);
const menus = [menu('More', ...sliders, control('color-palette', ['palette', 0, 9]))];

/** The fixture pad with sliders, and with lights under its first two keys. */
export const PAD_SOURCE = fixtureSource({ menus }).replace('"0,0","0,1"', '"0,0\\nl0","0,1\\nl1"');
export const PAD = {
  definition: definitionOf(PAD_SOURCE),
  layers: LAYERS,
  macroCount: MACROS,
  macroBufferSize: 256,
  config: { actuation: true },
  analog: { dksSlots: LAYERS },
};

/** All that the pad holds, by place: `key/LAYER/AT`, `turn/LAYER/WAY`, `macro/INDEX` and so on. */
export type Contents = Readonly<Record<string, number | string | undefined>>;

interface Reader {
  key(layer: number, at: number): number | undefined;
  turn(layer: number, way: number): number | undefined;
  option(at: number): number | undefined;
  macro(at: number): string | undefined;
  /** The bytes of a menu value. */
  value(address: number[]): readonly number[] | null | undefined;
  /** In hundredths of a millimetre. */
  point(at: number): number | undefined;
  rapid(at: number): boolean | undefined;
  /** The keycode of the first action, or 0 where the layer has no dynamic keystroke. */
  stroke(layer: number): number | undefined;
}

function read(reader: Reader): Contents {
  const bytes = (address: number[], count: number) => {
    const found = reader.value(address);
    return found ? range(count).map((at) => found[at] ?? 0) : [];
  };
  return Object.fromEntries([
    ...range(LAYERS).flatMap((layer) => [
      ...range(KEYS).map((at) => [`key/${layer}/${at}`, reader.key(layer, at)]),
      ...range(2).map((way) => [`turn/${layer}/${way}`, reader.turn(layer, way)]),
      [`stroke/${layer}`, reader.stroke(layer)],
    ]),
    ...range(2).map((at) => [`option/${at}`, reader.option(at)]),
    ...range(MACROS).map((at) => [`macro/${at}`, reader.macro(at)]),
    ...range(SLIDERS).map((at) => [`slider/${at}`, bytes([0, at + 2], 1)[0]]),
    ...range(LIGHTS).map((at) => [`light/${at}`, bytes([0, 1, at, 1], 2).join()]),
    ...range(ANALOG_KEYS).flatMap((at) => [
      [`point/${at}`, reader.point(at)],
      [`rapid/${at}`, Number(reader.rapid(at))],
    ]),
  ]);
}

/** What would survive a power cut, read without any of the hub's code. */
export function heldBy(keyboard: VirtualKeyboard): Contents {
  const buffer = keyboard.macroBuffer();
  const macros = String.fromCharCode(...buffer).split('\0');
  const bits = keyboard.layoutOptions();
  const analog = (...request: number[]) => {
    const report = new Uint8Array(32);
    report.set([0xd0, ...request]);
    return Buffer.from(keyboard.answer(report)).subarray(4);
  };
  const slots = range(LAYERS).map((slot) => analog(210, 0, slot));
  return read({
    key: (layer, at) => keyboard.keycodeAt(layer, Math.floor(at / COLS), at % COLS),
    turn: (layer, way) => keyboard.encoderAt(layer, 0, way === 1),
    option: (at) => (at === 0 ? bits >> 2 : bits & 3),
    macro: (at) => (buffer.at(-1) === 0 ? macros[at] : '(does not play)'),
    value: (address) => keyboard.customValue(address, 'saved'),
    point: (at) => analog(170, at, 1).readUInt16BE(),
    rapid: (at) => analog(194, at, 1)[0] === 1,
    stroke: (layer) => slots.find((slot) => slot[0] === layer)?.readUInt16BE(11) ?? 0,
  });
}

export function shownBy(state: ReadyKeyboard): Contents {
  const { keymap, encoders, layoutOptions, macros, menuValues } = state;
  const analog = state.actuation?.status === 'ready' ? state.actuation.value : undefined;
  return read({
    key: (layer, at) => keymap?.[layer]?.[at],
    turn: (layer, way) =>
      encoders?.status === 'ready' ? encoders.value[0]?.[layer]?.[way] : undefined,
    option: (at) => (layoutOptions?.status === 'ready' ? layoutOptions.value[at] : undefined),
    macro: (at) => (macros?.status === 'ready' ? macros.value.macros[at]?.script : undefined),
    value: (address) => menuValues?.[Buffer.from([8, ...address]).toString('hex')],
    point: (at) => analog && Math.round(analog.ap[at]!.ap * 100),
    rapid: (at) => analog?.rt[at]?.enabled,
    stroke: (layer) => analog?.dks.find((entry) => entry.layer === layer)?.actions[0]?.key ?? 0,
  });
}

const KEYCODES: Record<string, number> = { KC_NO: 0, KC_TRNS: 1 };
const valueOf = (name?: string) => name && (KEYCODES[name] ?? name.charCodeAt(3) - 61);

/** What an exported snapshot holds. */
export function savedIn(text: string): Contents {
  const { layers, encoders, macros, actuation, keywright } = JSON.parse(text);
  const values: any[] = Object.values(keywright.settings.values).map(({ value }: any) => value);
  const [levels, colors] = [values.filter(Number.isInteger), values.filter(Array.isArray)];
  return read({
    key: (layer, at) => valueOf(layers[layer][at]) as number,
    turn: (layer, way) => valueOf(encoders[0][layer][way]) as number,
    option: (at) => keywright.layoutOptions[at],
    macro: (at) => macros[at],
    value: ([, id = 0, light = 0]) => (id === 1 ? colors.at(light - LIGHTS) : [levels[id - 2]]),
    point: (at) => Math.round(actuation.ap[at].ap * 100),
    rapid: (at) => actuation.rt[at].enabled,
    stroke: (layer) =>
      valueOf(
        actuation.dks.find((each: any) => each.layer === layer)?.actions[0].key ?? 'KC_NO',
      ) as number,
  });
}

export const isEqual = (one: Contents, other: Contents) =>
  Object.keys(one).every((place) => one[place] === other[place]);
