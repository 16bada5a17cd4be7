import type { VirtualKeyboard } from '../../../../protocol/virtual/keyboard';
import { PAD_MODEL } from '../../../support/backups';
import { definitionOf, fixtureSource } from '../../../support/hub-rig';
import { control, menu } from '../../../support/menus';
import {
  COMMON_PLACES,
  keycodeOf,
  LAYERS,
  MACROS,
  menuValue,
  type Place,
  range,
  ready,
  sliderPlace,
} from '../contents';
import {
  after,
  cell,
  JOURNALED,
  keycode,
  level,
  type Operation,
  operation,
  type Pad,
  slide,
} from '../operations';
import type { Random } from '../random';

const SLIDERS = ['slider0', 'slider1'];
const LIGHTS = 2;
/** The first keys, whose actuation is set. Dynamic keystrokes go on the very first. */
const ANALOG_KEYS = 2;

const sliders = SLIDERS.map((name, at) =>
  control('range', [name, 0, at + 2], { options: [0, 200] }),
);
const menus = [menu('More', ...sliders, control('color-palette', ['palette', 0, 9]))];

/** The fixture pad with sliders, and with lights under its first two keys. */
const source = fixtureSource({ menus }).replace('"0,0","0,1"', '"0,0\\nl0","0,1\\nl1"');

function askAnalog(keyboard: VirtualKeyboard, ...request: number[]): Buffer {
  const report = new Uint8Array(32);
  report.set([0xd0, ...request]);
  return Buffer.from(keyboard.answer(report)).subarray(4);
}

const colorOf = (bytes?: readonly number[] | null) => bytes?.slice(0, 2).join();

const places: Place[] = [
  ...SLIDERS.map((name, at) => sliderPlace(name, [0, at + 2])),
  ...range(LIGHTS).map((at): Place => ({
    name: `light/${at}`,
    held: (keyboard) => colorOf(keyboard.customValue([0, 1, at, 1], 'saved')),
    shown: (state) => colorOf(menuValue(state, [0, 1, at, 1])),
    saved({ keywright }) {
      const values = Object.values<any>(keywright.settings.values).map(({ value }) => value);
      return colorOf(values.filter(Array.isArray).at(at - LIGHTS));
    },
  })),
  ...range(ANALOG_KEYS).flatMap((at): Place[] => [
    {
      name: `point/${at}`,
      held: (keyboard) => askAnalog(keyboard, 170, at, 1).readUInt16BE(),
      shown: ({ actuation }) => Math.round(ready(actuation)!.ap[at]!.ap * 100),
      saved: ({ actuation }) => Math.round(actuation.ap[at].ap * 100),
    },
    {
      name: `rapid/${at}`,
      held: (keyboard) => Number(askAnalog(keyboard, 194, at, 1)[0] === 1),
      shown: ({ actuation }) => Number(ready(actuation)?.rt[at]?.enabled),
      saved: ({ actuation }) => Number(actuation.rt[at].enabled),
    },
  ]),
  // The keycode of the first action, or 0 where the layer has no dynamic keystroke.
  ...range(LAYERS).map((layer): Place => ({
    name: `stroke/${layer}`,
    held: (keyboard) =>
      range(LAYERS)
        .map((slot) => askAnalog(keyboard, 210, 0, slot))
        .find((slot) => slot[0] === layer)
        ?.readUInt16BE(11) ?? 0,
    shown: ({ actuation }) =>
      ready(actuation)?.dks.find((each) => each.layer === layer)?.actions[0]?.key ?? 0,
    saved: ({ actuation }) =>
      keycodeOf(actuation.dks.find((each: any) => each.layer === layer)?.actions[0].key),
  })),
];

/** A stroke that gives every light a colour of its own. */
function paint(random: Random): Operation {
  const colors = range(LIGHTS).map(() => [level(random), level(random)]);
  const painted = Object.fromEntries(colors.map((color, at) => [`light/${at}`, color.join()]));
  return colors
    .map((color, at) => {
      const input = { lights: [at], color, isOngoing: at < LIGHTS - 1 };
      return operation('menus.paint', input, () => painted);
    })
    .reduce(after);
}

/** Sets the same in each analog key from a random one on. */
function setAnalog(
  random: Random,
  command: 'actuation.setAp' | 'actuation.setRt',
  input: object,
  kind: string,
  value: number,
): Operation {
  const chosen = range(ANALOG_KEYS).slice(random.below(ANALOG_KEYS));
  return operation(command, { keys: chosen.map(cell), ...input }, () =>
    Object.fromEntries(chosen.map((at) => [`${kind}/${at}`, value])),
  );
}

/** VIA 12, with the analog keys of a device config. */
export const vendorPad: Pad = {
  family: 'VIA',
  model: PAD_MODEL,
  source,
  options: {
    definition: definitionOf(source),
    layers: LAYERS,
    macroCount: MACROS,
    macroBufferSize: 256,
    config: { actuation: true },
    analog: { dksSlots: LAYERS },
  },
  places: [...COMMON_PLACES, ...places],
  journaled: [...JOURNALED, slide(...SLIDERS)],
  makers: [
    paint,
    (random) => {
      const hundredths = 100 + level(random);
      return setAnalog(random, 'actuation.setAp', { ap: hundredths / 100 }, 'point', hundredths);
    },
    (random) => {
      const isOn = random.below(2);
      return setAnalog(random, 'actuation.setRt', { enabled: isOn === 1 }, 'rapid', isOn);
    },
    (random, layer) => {
      const value = keycode(random);
      const actions = [value, 0, 0, 0].map((key) => ({ key, points: [1, 0, 2, 0] }));
      const input = { layer, ...cell(0), actuation: [1, 3, 3, 1], actions };
      return operation('actuation.setDks', input, () => ({ [`stroke/${layer}`]: value }));
    },
    (_, layer) =>
      operation('actuation.clearDks', { layer, ...cell(0) }, () => ({ [`stroke/${layer}`]: 0 })),
  ],
  kinds: [
    ...['actuation.clearDks', 'actuation.setAp', 'actuation.setDks', 'actuation.setRt'],
    'menus.paint',
  ],
};
