import { checkFileSize, parseJsonFile } from './json';
import { decodeText } from './text';

export type FileKind =
  'definition' | 'layout' | 'qmk-info' | 'qmk-keymap' | 'kle' | 'web-page' | 'unknown';

export interface IdentifiedFile {
  readonly kind: FileKind;
  /** The parsed JSON; undefined for kinds that are not JSON. */
  readonly value: unknown;
}

/** The editor's "Raw data" tab has no outer brackets and no quotes around property names. */
const RAW_KLE = /^\s*(\{[^[\]]*\}\s*,\s*)?\[\s*("|\{\s*"?[a-z]{1,2}2?"?\s*:)/;

/**
 * Says what a file is from its content alone, so that a loader can tell the user what it got.
 * Throws when the file is over the limits, is not text, or is broken JSON of no recognisable kind.
 */
export function identifyFile(fileName: string, content: string | Uint8Array): IdentifiedFile {
  checkFileSize(fileName, content.length);
  const text = typeof content === 'string' ? content : decodeText(fileName, content);
  if (isWebPage(text)) return { kind: 'web-page', value: undefined };
  try {
    const value = parseJsonFile(fileName, text);
    return { kind: kindOfJson(value), value };
  } catch (error) {
    if (RAW_KLE.test(text)) return { kind: 'kle', value: undefined };
    throw error;
  }
}

export function isWebPage(text: string): boolean {
  return /^\s*<[!?a-z]/i.test(text);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function kindOfJson(value: unknown): FileKind {
  if (Array.isArray(value)) return value.some(isKleRow) ? 'kle' : 'unknown';
  if (!isRecord(value)) return 'unknown';
  const has = (...names: string[]): boolean => names.some((name) => name in value);
  const layouts = isRecord(value.layouts) ? value.layouts : {};

  if ('keymap' in layouts || 'keys' in layouts) return 'definition';
  if (has('layers')) {
    // With only one of the two it is a faulty keymap, whose keys are not in the order of VIA's.
    const isQmk = has('vendorProductId')
      ? has('keyboard') && has('layout')
      : has('keyboard', 'layout');
    return isQmk ? 'qmk-keymap' : 'layout';
  }
  if (has('keyboard_name', 'matrix_pins', 'usb', 'processor', 'bootloader')) return 'qmk-info';
  if (Object.keys(layouts).some((name) => name.startsWith('LAYOUT'))) return 'qmk-info';
  if (has('layouts', 'matrix', 'vendorId', 'productId')) return 'definition';
  // Keychron Launcher and Vial name their layers differently.
  return (has('id') && has('keymap')) || isVil(value) ? 'layout' : 'unknown';
}

export const isVil = (value: Record<string, unknown>): boolean =>
  'layout' in value && ['uid', 'encoder_layout', 'vial_protocol'].some((name) => name in value);

function isKleRow(row: unknown): boolean {
  return Array.isArray(row) && row.some((item) => typeof item === 'string');
}
