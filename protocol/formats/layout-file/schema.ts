import * as z from 'zod/mini';
import { NUMBERINGS, OLD_VIAL_NUMBERING } from '../../keycodes/numbering';
import { MACRO_VARIANTS } from '../../macros/format';
import { isRecord } from '../file-kind';
import { STOP } from '../first-fault';
import { count } from '../numbers';

/** The version of what Keywright adds to VIA's format. See docs/layout-file-format.md. */
export const LAYOUT_FILE_VERSION = 1;

export const MAX_LAYERS = 32;

export const vendorProductId = count.check(z.lte(0xffffffff, STOP));

/** A zero byte would end the macro early, and shift all later macros by one slot. */
export const macroBytes = z.string().check(z.regex(/^((?!00)[0-9a-f]{2} ?)*$/i, STOP));

/** Members that this release does not know are kept, so that a load can name them. */
export const additions = z.looseObject({
  version: z.literal(LAYOUT_FILE_VERSION),
  numbering: z.literal([...NUMBERINGS, OLD_VIAL_NUMBERING]),
  firmwareVersion: z.optional(count),
  /** Of a Vial keyboard: its own protocol, and its uid as 16 hex digits. */
  vial: z.optional(
    z.object({ protocol: count, uid: z.string().check(z.regex(/^[0-9a-f]{16}$/i)) }),
  ),
  matrix: z.optional(z.object({ rows: count, cols: count })),
  layoutOptions: z.optional(z.array(count)),
  /** In place of `layoutOptions`, where a `.vil` was converted without its definition. */
  packedLayoutOptions: z.optional(count.check(z.lte(0xffffffff, STOP))),
  macroBytes: z.optional(z.record(z.string(), macroBytes)),
  macroVariant: z.optional(z.literal(MACRO_VARIANTS)),
  settings: z.optional(z.unknown()),
  tapDances: z.optional(z.unknown()),
  combos: z.optional(z.unknown()),
  keyOverrides: z.optional(z.unknown()),
  altRepeatKeys: z.optional(z.unknown()),
  qmkSettings: z.optional(z.unknown()),
  analogProfiles: z.optional(z.unknown()),
  keyColors: z.optional(z.unknown()),
  deviceSettings: z.optional(z.unknown()),
  /** What the user calls the layers and the macros: a list for each, by number. */
  names: z.optional(z.unknown()),
  omitted: z.optional(z.array(z.string())),
  /** The slots of private macros, which a load leaves as they are. */
  omittedMacros: z.optional(z.array(count)),
  /** The keyboard's shape, where no catalog has it. Only opening without a keyboard reads it. */
  geometry: z.optional(z.unknown()),
  /** The layout came by a share link, so its keys that reset or reflash are pointed out. */
  fromLink: z.optional(z.boolean()),
});

export const layoutFile = z.object({
  name: z.string(),
  vendorProductId,
  macros: z.optional(z.array(z.string())),
  layers: z.array(z.array(z.string())).check(z.minLength(1)),
  /** `[encoder][layer][counter-clockwise, clockwise]` */
  encoders: z.optional(z.array(z.array(z.tuple([z.string(), z.string()])))),
  actuation: z.optional(z.unknown()),
  keywright: z.optional(additions),
});

export type LayoutFile = z.output<typeof layoutFile>;
export type Additions = z.output<typeof additions>;

export const KNOWN_ADDITIONS: readonly string[] = Object.keys(additions.shape);

/** Lists are in a fixed order and members in the schema's, so equal layouts give equal text. */
export function printLayoutFile(file: LayoutFile): string {
  return `${JSON.stringify(layoutFile.parse(file), undefined, 2)}\n`;
}

/** A macro's name may tell as much as its text. Without `slots`, the whole list of them goes. */
export function withoutMacroNames<
  File extends { readonly keywright?: { readonly names?: unknown } },
>(file: File, slots?: readonly number[]): File {
  const given = file.keywright?.names;
  if (!isRecord(given) || given.macros === undefined) return file;
  const old: unknown[] = Array.isArray(given.macros) ? given.macros : [];
  if (slots && !slots.some((index) => old[index])) return file;
  const kept = old.map((name, index) => (slots?.includes(index) ? '' : name));
  const macros = slots && kept.slice(0, kept.findLastIndex(Boolean) + 1);
  const hasAny = [given.layers, macros].flat().some(Boolean);
  const names = hasAny ? { layers: given.layers, macros } : undefined;
  return { ...file, keywright: { ...file.keywright, names } };
}

export function withoutMacros(whole: LayoutFile): LayoutFile {
  const file = withoutMacroNames(whole);
  if (!file.macros || !file.keywright) return { ...file, macros: undefined };
  const omitted = [...(file.keywright.omitted ?? []), 'macros'].sort();
  const keywright = { ...file.keywright, macroBytes: undefined, omittedMacros: undefined, omitted };
  return { ...file, macros: undefined, keywright };
}

/** The formats that a layout can be saved in. */
export const SAVE_FORMATS = ['keywright', 'vil', 'qmk'] as const;
export type SaveFormat = (typeof SAVE_FORMATS)[number];

const ENDINGS: Record<SaveFormat, string> = {
  keywright: '.layout.json',
  vil: '.vil',
  qmk: '.keymap.json',
};

export function suggestedFileName(keyboardName: string, format?: SaveFormat): string {
  const ending = ENDINGS[format ?? 'keywright'];
  return keyboardName.replace(/[^a-z0-9]/gi, '_').toLowerCase() + ending;
}
