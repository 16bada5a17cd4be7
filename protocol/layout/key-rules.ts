// What the numbers in a key override and an alternate repeat key mean.

/** The bit of each option. */
export const OVERRIDE_OPTIONS = {
  startsOnTrigger: 0x01,
  startsOnRequiredMod: 0x02,
  startsOnForbiddenModUp: 0x04,
  needsOneMod: 0x08,
  staysReleased: 0x10,
  survivesOtherKeys: 0x20,
  enabled: 0x80,
} as const;

export const REPEAT_OPTIONS = {
  isFallback: 0x01,
  isBothWays: 0x02,
  ignoresSides: 0x04,
  enabled: 0x08,
} as const;

/** An override has a bit for each of the first 16 layers. */
export const OVERRIDE_LAYERS = 16;
export const ALL_LAYERS = 0xffff;

/** The layers that a keyboard has and an override can name. */
export const layerChoices = (layerCount: number): number[] => [
  ...Array(Math.min(layerCount, OVERRIDE_LAYERS)).keys(),
];

export const layersIn = (mask: number, layerCount: number): number[] =>
  layerChoices(layerCount).filter((layer) => mask & (1 << layer));

/** In the order of a modifier mask's bits. */
export const MODIFIER_NAMES = ['Ctrl', 'Shift', 'Alt', 'Win'] as const;

export const LEFT_MODS = 0x0f;
export const RIGHT_MODS = 0xf0;

/** The mask of both keys of the modifier at this place in `MODIFIER_NAMES`. */
export const bothSides = (position: number): number => 0x11 << position;

/** Each modifier of a mask, as a mask of its own with one side or both. */
export const splitMask = (mask: number): number[] =>
  MODIFIER_NAMES.map((_, position) => mask & bothSides(position)).filter(Boolean);

/** Sets the bits of the options that are given, and keeps all others. */
export function withOptions<Name extends string>(
  options: number,
  bits: Readonly<Record<Name, number>>,
  given: Readonly<Partial<Record<NoInfer<Name>, boolean>>>,
): number {
  return (Object.keys(bits) as Name[]).reduce((all, name) => {
    if (given[name] === undefined) return all;
    return given[name] ? all | bits[name] : all & ~bits[name];
  }, options);
}
