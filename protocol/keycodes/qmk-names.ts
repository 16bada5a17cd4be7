// How a keymap.json must spell keycodes so that today's QMK compiles it.
import { convertKeycode, decodeKeycode } from './codec';
import { printHex, printParts } from './forms';
import { isMacroKeycode, namesOf } from './names';
import type { Numbering } from './numbering';
import { QMK_NUMBERING } from './qmk-expressions';
import { rangesOf } from './ranges';

/** QMK's names for macros and for a keyboard's own keys stop here. */
const NAMED_COUNT = 32;

/** The same key among today's numbers, if QMK still has it. */
export function toQmkNumber(value: number, numbering: Numbering): number | undefined {
  const parts = decodeKeycode(value, numbering);
  if (parts.kind === 'custom') return rangesOf(QMK_NUMBERING).custom[0] + parts.index;
  return convertKeycode(value, numbering, QMK_NUMBERING);
}

/** `value` is one of today's numbers. */
export function formatForQmk(value: number): string {
  const parts = decodeKeycode(value, QMK_NUMBERING);
  switch (parts.kind) {
    case 'plain': {
      const name = namesOf(QMK_NUMBERING).byValue.get(value)?.name;
      // Plover's keys have numbers, but no release of QMK has their names yet.
      return name && !name.startsWith('PLV_') ? name : printHex(value);
    }
    case 'macro':
      return parts.index < NAMED_COUNT ? `QK_MACRO_${parts.index}` : printHex(value);
    case 'custom':
      return parts.index < NAMED_COUNT ? `QK_KB_${parts.index}` : printHex(value);
    case 'unicode':
      return printHex(value);
    default:
      return printParts(parts, formatForQmk);
  }
}

const NOT_IN_MACROS = ['KC_MCTL', 'KC_LPAD'];

/** A key's name in a macro, which lacks `KC_`. Mouse keys have kept their old names there. */
export function macroKeyName(value: number): string | undefined {
  const key = namesOf(QMK_NUMBERING).byValue.get(value);
  if (!key || !isMacroKeycode(value, QMK_NUMBERING) || NOT_IN_MACROS.includes(key.name)) {
    return undefined;
  }
  return key.names.find((name) => name.startsWith('KC_'))?.slice('KC_'.length);
}
