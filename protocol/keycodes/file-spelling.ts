import { decodeKeycode, formatKeycode } from './codec';
import { printHex } from './forms';
import { namesOf } from './names';
import { type Numbering, OLD_VIAL_NUMBERING } from './numbering';
import { parseKeycode } from './parse';
import { LAYER_ACTIONS } from './parts';
import { offsetIn, rangesOf, VIA_CUSTOM_KEYS } from './ranges';

/**
 * The spelling in snapshots and journals. History compares these as text, so a keycode must keep
 * its spelling from one release to the next.
 */
export const formatForStorage = (value: number, numbering: Numbering): string =>
  hasViaName(value, numbering) ? formatKeycode(value, numbering) : printHex(value);

/** Reads a keycode that Keywright wrote. Before protocol 11, that could name a layer up to 255. */
export function parseStored(text: string, numbering: Numbering): number {
  const [, name, layer] = (numbering <= 10 && /^([A-Z]+)\((\d+)\)$/.exec(text)) || [];
  const action = LAYER_ACTIONS.find((each) => each === name);
  const [first, size] = action ? rangesOf(numbering)[action] : [0, 0];
  return size === 32 && Number(layer) < 256 ? first + Number(layer) : parseKeycode(text, numbering);
}

/** A spelling that VIA reads back to this value, or else hex, which it does not read. */
export function formatForVia(
  value: number,
  numbering: Numbering,
): { text: string; named: boolean } {
  const text = viaSpelling(value, numbering);
  return { text: text ?? printHex(value), named: text !== undefined };
}

function viaSpelling(value: number, numbering: Numbering): string | undefined {
  const key = namesOf(numbering).byValue.get(value);
  // Under protocol 13, VIA takes UG_* in place of RGB_*. The fixed effects have no such name.
  if (numbering === 13 && key?.viaName?.startsWith('RGB_')) {
    return key.name.startsWith('UG_') ? key.name : undefined;
  }
  const custom = offsetIn([rangesOf(numbering).custom[0], VIA_CUSTOM_KEYS], value);
  if (numbering === 12 && custom !== undefined) return `CUSTOM(${custom})`;
  return hasViaName(value, numbering) ? formatKeycode(value, numbering) : undefined;
}

function hasViaName(value: number, numbering: Numbering): boolean {
  if (numbering === OLD_VIAL_NUMBERING) return hasViaName(value, 9);
  const parts = decodeKeycode(value, numbering);
  switch (parts.kind) {
    case 'plain':
      return namesOf(numbering).byValue.get(value)?.viaName !== undefined;
    case 'modified':
    case 'mod-tap':
    case 'layer-tap':
      return hasViaName(parts.key, numbering);
    case 'layer-action':
      return parts.action !== 'PDF';
    case 'layer-mod':
    case 'one-shot-mod':
    case 'macro':
    case 'custom':
      return true;
    case 'swap-hands':
    case 'tap-dance':
    case 'unicode':
    case 'unknown':
      return false;
  }
}
