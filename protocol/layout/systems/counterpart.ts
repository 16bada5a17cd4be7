import {
  decodeKeycode,
  encodeIfItFits,
  encodeKeycode,
  type KeycodeParts,
  macModifierNamed,
  type Modifier,
} from '../../keycodes';
import type { System, SystemBoard } from './bases';
import { otherSystem, type SystemLayers } from './layers';

/** The modifier of each system's everyday shortcuts. */
const SHORTCUT_KEY: Readonly<Record<System, string>> = { mac: 'GUI', windows: 'CTL' };

/** With that modifier, these letters do the same on both systems: copy, save, find and so on. */
const COMMON_LETTERS = [...'ABCFIKLNOPRSTUVWXZ'].map((letter) => letter.charCodeAt(0) - 65 + 0x04);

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
    return macModifierNamed(name) ?? value;
  }
  if (parts.kind === 'modified') return encodeKeycode(counterpartShortcut(parts, from), numbering);
  if (!('layer' in parts)) return value;
  const layer = counterpartTarget(systems, from, parts.layer);
  return layer === undefined ? undefined : encodeIfItFits({ ...parts, layer }, numbering);
}
