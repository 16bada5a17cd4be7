import { definitionOf, fixtureSource } from '../../../support/hub-rig';
import {
  COMMON_PLACES,
  keycodeOf,
  LAYERS,
  MACROS,
  type Place,
  range,
  ready,
  sliderPlace,
} from '../contents';
import {
  cell,
  JOURNALED,
  keycode,
  level,
  type Maker,
  operation,
  type Pad,
  slide,
} from '../operations';

const PROFILES = 3;
/** The first keys, whose actuation and colour are set. */
const OWN_KEYS = 2;
const SLIDERS = { id_qmk_rgb_matrix_brightness: [3, 1], id_qmk_rgb_matrix_effect_speed: [3, 3] };

const source = fixtureSource({ vendorId: '0x3434', menus: ['qmk_rgb_matrix'] });

const tenths = (mm?: number | null) => Math.round((mm ?? 0) * 10);

/** A value of an analog profile. Of a key's actuation point, 0 stands for the global one. */
const profilePlaces = (profile: number): Place[] => [
  {
    name: `global/${profile}`,
    held: ({ keychron }) => keychron!.analog!.profile(profile, 'saved').record('global').point,
    shown: ({ actuation }) =>
      tenths(ready(actuation)?.analogProfiles?.profiles[profile]?.global.ap),
    saved: ({ keywright }) => tenths(keywright.analogProfiles.profiles[profile].global.ap),
  },
  {
    name: `name/${profile}`,
    held: ({ keychron }) => keychron!.analog!.profile(profile, 'saved').name(),
    shown: ({ actuation }) => ready(actuation)?.analogProfiles?.profiles[profile]?.name,
    saved: ({ keywright }) => keywright.analogProfiles.profiles[profile].name,
  },
  ...range(OWN_KEYS).map((at): Place => ({
    name: `point/${profile}/${at}`,
    held({ keychron }) {
      const analog = keychron!.analog!;
      // A key goes by a copy of the global value, which an owed write has to bring up to date.
      const saved = analog.profile(profile, 'saved');
      const isActive = profile === analog.activeProfile;
      if (isActive && analog.behaviorOf(0, at).point !== saved.resolved(at).point) return 'stale';
      return saved.record(at).point;
    },
    shown: ({ actuation }) =>
      tenths(ready(actuation)?.analogProfiles?.profiles[profile]?.keys[at]?.ap),
    saved: ({ keywright }) =>
      tenths(
        keywright.analogProfiles.profiles[profile].keys.find(
          ({ row, col }: any) => row === 0 && col === at,
        )?.ap,
      ),
  })),
];

const places: Place[] = [
  ...Object.entries(SLIDERS).map(([control, address]) => sliderPlace(control, address)),
  ...range(PROFILES).flatMap(profilePlaces),
  {
    name: 'active',
    held: ({ keychron }) => keychron!.analog!.activeProfile,
    shown: ({ actuation }) => ready(actuation)?.analogProfiles?.active,
    saved: ({ keywright }) => keywright.analogProfiles.active,
  },
  ...range(OWN_KEYS).map((at): Place => ({
    name: `light/${at}`,
    held: ({ keychron }) => keychron!.colors!.colorAt(0, at, 'saved')?.join(),
    shown: ({ keyColors }) => ready(keyColors)?.colors[at]?.join(),
    saved: ({ keywright }) => keywright.keyColors.colors[`0,${at}`].join(),
  })),
  {
    name: 'light/animation',
    held: ({ keychron }) => keychron!.colors!.store.saved[0],
    shown: ({ keyColors }) => ready(keyColors)?.animation,
    saved: ({ keywright }) => keywright.keyColors.animation,
  },
  {
    name: 'setting/debounceMs',
    held: ({ keychron }) => keychron!.settings!.debounce.saved[1],
    shown: ({ deviceSettings }) => ready(deviceSettings)?.debounceMs,
    saved: ({ keywright }) => keywright.deviceSettings.debounceMs,
  },
  {
    name: 'setting/sleepSeconds',
    held: ({ keychron }) => Buffer.from(keychron!.settings!.sleep.saved).readUInt16LE(2),
    shown: ({ deviceSettings }) => ready(deviceSettings)?.sleepSeconds,
    saved: ({ keywright }) => keywright.deviceSettings.sleepSeconds,
  },
  {
    name: 'snap',
    held: ({ keychron }) => keychron!.settings!.snapClick.saved[1],
    shown: ({ deviceSettings }) => ready(deviceSettings)?.snapClick?.[0]?.keys[0] ?? 0,
    saved: ({ keywright }) => keycodeOf(keywright.deviceSettings.snapClick[0]?.keys[0]),
  },
];

/** Each of these is written first and saved afterwards, so a cut leaves a save owed. */
const owingSaves: Maker[] = [
  (random) => {
    const [chosen, point] = [range(OWN_KEYS).slice(random.below(OWN_KEYS)), 10 + random.below(5)];
    return operation('actuation.setAp', { keys: chosen.map(cell), ap: point / 10 }, ({ active }) =>
      Object.fromEntries(chosen.map((at) => [`point/${active}/${at}`, point])),
    );
  },
  (random) => {
    const point = 25 + random.below(5);
    return operation('actuation.setGlobal', { ap: point / 10 }, ({ active }) => ({
      [`global/${active}`]: point,
    }));
  },
  (random) => {
    const chosen = range(OWN_KEYS).slice(random.below(OWN_KEYS));
    const color = [level(random), level(random), 255];
    return operation('keyColors.paint', { keys: chosen.map(cell), color }, () =>
      Object.fromEntries(chosen.map((at) => [`light/${at}`, color.join()])),
    );
  },
  (random) => {
    const first = keycode(random);
    const input = { slot: 0, keys: [first, 'KC_F1'], rule: 1 };
    return operation('deviceSettings.setSnapClick', input, () => ({ snap: first }));
  },
];

const makers: Maker[] = [
  (random) => {
    const profile = random.below(PROFILES);
    return operation('actuation.selectProfile', { profile }, () => ({ active: profile }));
  },
  (random) => {
    const [profile, name] = [random.below(PROFILES), random.pick(['', 'Work', 'Games'])];
    const effect = () => ({ [`name/${profile}`]: name });
    return operation('actuation.renameProfile', { profile, name }, effect);
  },
  (random) => {
    const animation = random.below(5);
    const effect = () => ({ 'light/animation': animation });
    return operation('keyColors.setAnimation', { animation }, effect);
  },
  (random) => {
    const [setting, value] = [random.pick(['debounceMs', 'sleepSeconds']), 60 + random.below(5)];
    const effect = () => ({ [`setting/${setting}`]: value });
    return operation('deviceSettings.set', { setting, value }, effect);
  },
];

/** The firmware of 2026, with analog profiles, colours, settings and its one-value lighting save. */
export const keychronPad: Pad = {
  family: 'Keychron',
  model: '3434:0f01',
  source,
  options: {
    definition: definitionOf(source),
    layers: LAYERS,
    macroCount: MACROS,
    macroBufferSize: 256,
    keychron: { generation: 'he-2026', settings: ['debounce', 'snapClick', 'sleep'] },
  },
  places: [...COMMON_PLACES, ...places],
  journaled: [...JOURNALED, slide(...Object.keys(SLIDERS)), ...owingSaves],
  makers,
  kinds: [
    ...['actuation.setAp', 'actuation.setGlobal', 'actuation.selectProfile'],
    ...['actuation.renameProfile', 'keyColors.paint', 'keyColors.setAnimation'],
    ...['deviceSettings.set', 'deviceSettings.setSnapClick'],
  ],
};
