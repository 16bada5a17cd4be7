import { decodeKeycode, encodeKeycode, type KeycodeParts, type Modifier } from '../../keycodes';
import { KeywrightError } from '../../problem';
import type { System, SystemBoard } from './bases';
import { otherSystem, type SystemLayers } from './layers';

/** The modifier of each system's everyday shortcuts. */
const SHORTCUT_KEY: Readonly<Record<System, string>> = { mac: 'GUI', windows: 'CTL' };

/** With that modifier, these letters do the same on both systems: copy, save, find and so on. */
const COMMON_LETTERS = [...'ABCFIKLNOPRSTUVWXZ'].map((letter) => letter.charCodeAt(0) - 65 + 0x04);

/** Keychron's own modifiers for the Mac, and the ordinary ones that they stand for. */
const MAKERS_MODIFIERS: readonly (readonly [name: RegExp, keycode: number])[] = [
  [/^left\s+option$/i, 0xe2],
  [/^left\s+cmd$/i, 0xe3],
  [/^right\s+option$/i, 0xe6],
  [/^right\s+cmd$/i, 0xe7],
];

/** The other system's layer in the same role, where `layer` is one of `from`'s and there is one. */
export const counterpartLayer = (
  systems: SystemLayers,
  from: System,
  layer: number,
): number | undefined => systems[otherSystem(from)][systems[from].indexOf(layer)];

function counterpartTarget(systems: SystemLayers, from: System, layer: number): number | undefined {
  const to = otherSystem(from);
  const paired = counterpartLayer(systems, from, layer) ?? counterpartLayer(systems, to, layer);
  // A layer beneath the other system's base layer would be covered by it.
  return paired ?? (layer > (systems[to][0] ?? 0) ? layer : undefined);
}

function counterpartShortcut(parts: KeycodeParts<'modified'>, from: System): KeycodeParts {
  const [own, other] = [SHORTCUT_KEY[from], SHORTCUT_KEY[otherSystem(from)]];
  const others = parts.mods.filter((mod) => !mod.endsWith('SFT'));
  const isCommon = COMMON_LETTERS.includes(parts.key) && others.every((mod) => mod.endsWith(own));
  const mods = parts.mods.map((mod) => mod.replace(own, other) as Modifier);
  return isCommon ? { ...parts, mods } : parts;
}

/** The keycode that does on the other system what this one does on `from`. Undefined if none can. */
export function counterpartKeycode(
  { numbering, definition }: SystemBoard,
  systems: SystemLayers,
  from: System,
  value: number,
): number | undefined {
  const parts = decodeKeycode(value, numbering);
  if (parts.kind === 'custom' && from === 'mac') {
    const name = definition.definition.customKeycodes?.[parts.index]?.name ?? '';
    return MAKERS_MODIFIERS.find(([pattern]) => pattern.test(name))?.[1] ?? value;
  }
  if (parts.kind === 'modified') return encodeKeycode(counterpartShortcut(parts, from), numbering);
  if (!('layer' in parts)) return value;
  const layer = counterpartTarget(systems, from, parts.layer);
  try {
    return layer === undefined ? undefined : encodeKeycode({ ...parts, layer }, numbering);
  } catch (error) {
    if (error instanceof KeywrightError) return undefined;
    throw error;
  }
}
