import { isRecord } from '../../formats/file-kind';
import { toVendorProductId } from '../../usb-id';
import type { Findings } from '../findings';
import { readLayouts } from '../read-layouts';
import {
  matrixSchema,
  MAX_INDEXED,
  parseRequired,
  usbIdSchema,
  vendorProductIdSchema,
} from '../schema';
import type { CustomKeycode, Definition } from '../types';
import { readVialKeys } from './keys';

type Fields = Readonly<Record<string, unknown>>;

/** What stands in where a file has no name or no USB ids, which Vial does not need. */
export type Naming = Pick<Definition, 'name' | 'vendorProductId'>;

const LIGHTINGS = ['vialrgb', 'qmk_backlight', 'qmk_rgblight', 'qmk_backlight_rgblight'];
const MIDI_LEVELS = ['basic', 'advanced'] as const;

/** Also as a browser saves a second copy, and as people tell theirs apart: `corne-vial (1).json`. */
const FILE_NAME = /(^|[^a-z])vial( ?\(\d+\))?\.json$/i;
const ENCODER_KEY = /^\s*(\d+)\s*,\s*([01])\s*(?:\n[^\n]*){8}\ne(?:\n|$)/;

/** Whether a definition file is Vial's. Nothing in it has to say so, and many pass for VIA's. */
export function isVialFile(fileName: string, fields: Fields): boolean {
  const { keymap } = isRecord(fields.layouts) ? fields.layouts : {};
  if ('vial' in fields) return true;
  if (!Array.isArray(keymap)) return false;
  if (FILE_NAME.test(fileName)) return true;
  if (fields.lighting === 'vialrgb' && !('name' in fields && 'vendorId' in fields)) return true;
  const turns = keymap
    .flat()
    .flatMap((item) => (typeof item === 'string' && ENCODER_KEY.exec(item)?.slice(1).join()) || []);
  // The keys at 0,0 and 0,1 of a VIA keyboard are hardly both marked as knobs.
  return turns.includes('0,0') && turns.includes('0,1');
}

/** Reads `vial.json`, or its built form. The result is sound only if `findings` has no error. */
export function readVialFields(
  fields: Fields,
  fallback: Naming,
  findings: Findings,
): Definition | undefined {
  const matrix = parseRequired(matrixSchema, fields.matrix, ['matrix'], findings);
  const layouts = readLayouts(fields.layouts, matrix, findings, readVialKeys);
  if (!matrix || !layouts) return undefined;
  const { customKeycodes: entries } = fields;
  const customKeycodes =
    Array.isArray(entries) && entries.slice(0, MAX_INDEXED).map(readCustomKeycode);
  const midi = MIDI_LEVELS.find((level) => isRecord(fields.vial) && fields.vial.midi === level);
  return {
    name: textOf(fields.name) ?? fallback.name,
    vendorProductId: idsOf(fields) ?? fallback.vendorProductId,
    lighting: LIGHTINGS.find((name) => name === fields.lighting) ?? 'none',
    ...(customKeycodes && { customKeycodes }),
    vial: midi ? { midi } : {},
    matrix,
    layouts,
  };
}

const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' && value.trim() !== '' ? value : undefined;

function idsOf({ vendorId, productId, vendorProductId }: Fields): number | undefined {
  const [vendor, product] = [vendorId, productId].map((given) => {
    const id = usbIdSchema.safeParse(given).data;
    return typeof id === 'string' ? Number.parseInt(id, 16) : id;
  });
  if (vendor !== undefined && product !== undefined) {
    return toVendorProductId({ vendorId: vendor, productId: product });
  }
  return vendorProductIdSchema.safeParse(vendorProductId).data;
}

/** Each of its texts is optional, and its position is its keycode. */
function readCustomKeycode(entry: unknown, index: number): CustomKeycode {
  const fields = isRecord(entry) ? entry : {};
  const [name, title, shortName] = [fields.name, fields.title, fields.shortName].map(textOf);
  return {
    name: name ?? shortName ?? title ?? `USER${String(index).padStart(2, '0')}`,
    ...(title && { title }),
    ...(shortName && { shortName }),
  };
}
