import { readVialDefinition } from '../../../../protocol/definitions/check';
import { vialModelName } from '../../../../protocol/product-name';
import type { EntryName } from '../../../../protocol/virtual/vial/entries';
import { fixtureSource } from '../../../support/hub-rig';
import { turnKey, vialJson } from '../../../support/vial';
import {
  COMMON_PLACES,
  keycodeOf,
  LAYERS,
  MACROS,
  menuValue,
  type Place,
  range,
  ready,
  savedSetting,
} from '../contents';
import { JOURNALED, keycode, level, type Maker, operation, type Pad, slide } from '../operations';

const SLOTS = 2;
const UID = 0x1122_3344_5566_7788n;
const SETTINGS = { comboTerm: 2, tappingTerm: 7 } as const;

/** Each control's place in the keyboard's record, and in the bytes that a client has of it. */
const SLIDERS = { id_qmk_rgb_matrix_effect_speed: [1, 2], id_qmk_rgb_matrix_brightness: [4, 5] };

const { labels, keymap } = JSON.parse(fixtureSource()).layouts;
const firstRow = ['0,0', '0,1', '0,2', turnKey(0, 0), turnKey(0, 1)];
const text = vialJson({ lighting: 'vialrgb', layouts: { labels, keymap: [firstRow, keymap[1]] } });

/** Of each kind of entry one keycode is followed: its field, and where that is in the record. */
const ENTRIES: [
  kind: EntryName,
  field: string,
  offset: number,
  others: (slot: number) => object,
][] = [
  ['tapDances', 'tap', 0, () => ({})],
  ['combos', 'output', 8, (slot) => ({ keys: ['KC_F1', `KC_F${slot + 2}`] })],
  ['keyOverrides', 'replacement', 2, (slot) => ({ trigger: `KC_F${slot + 1}`, requiredMods: 2 })],
  ['altRepeatKeys', 'altKey', 2, (slot) => ({ lastKey: `KC_F${slot + 1}` })],
];

const places: Place[] = [
  ...ENTRIES.flatMap(([kind, field, offset]) =>
    range(SLOTS).map((slot): Place => ({
      name: `${kind}/${slot}`,
      held: ({ vial }) => Buffer.from(vial!.entries.record(kind, slot)).readUInt16LE(offset),
      shown: (state) => ready<any>(state[kind])?.[slot][field],
      saved: ({ keywright }) => keycodeOf(keywright[kind][slot][field]),
    })),
  ),
  ...Object.entries(SETTINGS).map(([name, id]): Place => ({
    name: `setting/${name}`,
    held: ({ vial }) => vial!.settings.valueOf(id),
    shown: ({ qmkSettings }) => ready(qmkSettings)?.[name as keyof typeof SETTINGS],
    saved: ({ keywright }) => keywright.qmkSettings[name],
  })),
  ...Object.entries(SLIDERS).map(([control, [stored = 0, shown = 0]]): Place => ({
    name: `slider/${control}`,
    held: ({ vial }) => vial!.lighting!.mode('saved')[stored],
    shown: (state) => menuValue(state, [0x41])?.[shown],
    saved: (file) => savedSetting(file, control),
  })),
];

const entryMakers = ENTRIES.flatMap(([kind, field, , others]): Maker[] => [
  (random) => {
    const [index, value] = [random.below(SLOTS), keycode(random)];
    const input = { index, [field]: value, ...others(index) };
    return operation(`${kind}.set`, input, () => ({ [`${kind}/${index}`]: value }));
  },
]);

const removeCombo: Maker = (random) => {
  const index = random.below(SLOTS);
  return operation('combos.remove', { index }, () => ({ [`combos/${index}`]: 0 }));
};

const setSetting: Maker = (random) => {
  const [setting, value] = [random.pick(Object.keys(SETTINGS)), 100 + level(random)];
  return operation('qmkSettings.set', { setting, value }, () => ({
    [`setting/${setting}`]: value,
  }));
};

/** Vial 6 without a lock, with entries, settings and VialRGB. */
export const vialPad: Pad = {
  family: 'Vial',
  model: vialModelName(UID.toString(16)),
  options: {
    definition: readVialDefinition('vial.json', text, { name: 'Pad', vendorProductId: 0x4b570f02 }),
    layers: LAYERS,
    macroCount: MACROS,
    macroBufferSize: 256,
    vial: {
      protocol: 6,
      uid: UID,
      definition: text,
      settings: Object.values(SETTINGS),
      ...Object.fromEntries(ENTRIES.map(([kind]) => [kind, SLOTS])),
    },
  },
  places: [...COMMON_PLACES, ...places],
  journaled: [...JOURNALED, slide(...Object.keys(SLIDERS))],
  makers: [...entryMakers, removeCombo, setSetting],
  kinds: [...ENTRIES.map(([kind]) => `${kind}.set`), 'combos.remove', 'qmkSettings.set'],
};
