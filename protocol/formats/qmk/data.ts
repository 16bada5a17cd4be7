// Reads the files of QMK's keyboard API, https://keyboards.qmk.fm/v1/.
import * as z from 'zod/mini';
import { toVendorProductId } from '../../usb-id';
import { isWebPage } from '../file-kind';
import { parseToFirstFault, STOP } from '../first-fault';
import { qmkProblems } from './problems';

/** A folder name becomes part of an address, so it may not climb out of it. */
export const qmkFolder = z
  .string()
  .check(z.maxLength(200, STOP), z.regex(/^\w[\w.-]*(\/\w[\w.-]*)*$/, STOP));

/** It becomes part of an address too. QMK publishes no names for a language with `_` in it. */
export const qmkLanguageName = z.string().check(z.regex(/^[a-z\d]{1,40}$/));

const MAX_RENAMES = 20;

const index = z.int().check(z.gte(0, STOP));
const length = z.optional(z.number());
const encoders = z.optional(z.object({ rotary: z.optional(z.array(z.unknown())) }));

const key = z.object({
  matrix: z.tuple([index, index]),
  x: z.number(),
  y: z.number(),
  w: length,
  h: length,
  r: length,
  rx: length,
  ry: length,
  label: z.optional(z.string()),
  encoder: z.optional(index),
});

const info = z.object({
  keyboard_name: z.optional(z.string()),
  manufacturer: z.optional(z.string()),
  usb: z.optional(z.object({ vid: z.optional(z.string()), pid: z.optional(z.string()) })),
  matrix_size: z.object({ rows: index, cols: index }),
  layouts: z.record(z.string(), z.object({ layout: z.array(key) })),
  layout_aliases: z.optional(z.record(z.string(), z.string())),
  encoder: encoders,
  split: z.optional(
    z.object({
      enabled: z.optional(z.boolean()),
      encoder: z.optional(z.object({ right: encoders })),
    }),
  ),
});

const infoFile = z.object({ keyboards: z.record(z.string(), info) });
const byId = <Value extends z.ZodMiniType>(value: Value): z.ZodMiniRecord<z.ZodMiniString, Value> =>
  z.record(z.string(), value);
const usbFile = z.object({ usb: byId(byId(z.record(z.string(), z.unknown()))) });

const aliasFile = z.object({
  keyboard_aliases: byId(z.object({ target: z.optional(z.string()) })),
});
const languageFile = z.object({
  aliases: byId(z.object({ key: z.string(), aliases: z.optional(z.array(z.string())) })),
});

export type QmkKey = Readonly<z.output<typeof key>>;

export interface QmkLayout {
  readonly name: string;
  /** In the order in which a keymap lists its keycodes. */
  readonly keys: readonly QmkKey[];
}

/** What QMK knows of one keyboard, as plain data that can cross a channel. */
export interface QmkKeyboard {
  /** QMK's name for it, such as `crkbd/rev1`. */
  readonly folder: string;
  /** The product name that its firmware gives over USB. */
  readonly name: string;
  readonly manufacturer: string;
  readonly vendorProductId?: number;
  readonly matrix: { readonly rows: number; readonly cols: number };
  readonly layouts: readonly [QmkLayout, ...QmkLayout[]];
  readonly layoutAliases: Readonly<Record<string, string>>;
  readonly encoderCount: number;
}

/** A language's names for keys, each with the expression that it stands for. */
export type QmkLanguage = readonly (readonly [name: string, expression: string])[];

/** What QMK's data says of the keyboard, the layout and the language that a keymap names. */
export interface QmkSource {
  readonly keyboard: QmkKeyboard;
  readonly layout: QmkLayout;
  /** QMK has other keyboards with the same USB ids. */
  readonly areIdsShared: boolean;
  /** Absent where the keymap needs none, and empty where QMK publishes none. */
  readonly language?: QmkLanguage;
}

/** Where QMK's data comes from. A lookup that fails throws; one that finds nothing does not. */
export interface QmkData {
  foldersWithIds(vendorProductId: number): Promise<readonly string[]>;
  keyboard(folder: string): Promise<QmkKeyboard | undefined>;
  /** The folder that a keyboard with this old name has today. */
  renamed(oldName: string): Promise<string | undefined>;
  language(name: string): Promise<QmkLanguage | undefined>;
}

function parse<Value>(schema: z.ZodMiniType<Value>, file: string, content: Uint8Array): Value {
  const text = new TextDecoder().decode(content);
  let value: unknown;
  try {
    // A program wrote it, so it needs none of the slower reader's leniency.
    value = JSON.parse(text);
  } catch (error) {
    const detail = isWebPage(text) ? 'HTML' : 'JSON';
    throw qmkProblems.error('not-qmk-data', { file, detail }, error);
  }
  const { data, error } = parseToFirstFault(schema, value);
  if (data) return data;
  const detail = error?.issues[0]?.path.join('.') || 'JSON';
  throw qmkProblems.error('not-qmk-data', { file, detail });
}

/** Reads `usb.json`: the folders of the keyboards that have each pair of USB ids. */
export function readUsbIndex(file: string, content: Uint8Array): Map<number, string[]> {
  return new Map(
    Object.entries(parse(usbFile, file, content).usb).flatMap(([vendorId, products]) =>
      Object.entries(products).map(([productId, keyboards]) => [
        toVendorProductId({ vendorId: Number(vendorId), productId: Number(productId) }),
        Object.keys(keyboards).filter((folder) => qmkFolder.safeParse(folder).success),
      ]),
    ),
  );
}

/** Reads `keyboard_aliases.json`: for each old name, the folder at the end of its chain. */
export function readAliases(file: string, content: Uint8Array): Map<string, string> {
  const next = new Map(Object.entries(parse(aliasFile, file, content).keyboard_aliases));
  // A chain that runs in a circle must end too.
  const follow = (name: string, stepsLeft: number): string => {
    const target = stepsLeft > 0 && next.get(name)?.target;
    return target ? follow(target, stepsLeft - 1) : name;
  };
  return new Map([...next.keys()].map((name) => [name, follow(name, MAX_RENAMES)]));
}

/** Reads `constants/keycodes_LANGUAGE_0.0.1.json`. */
export function readLanguage(file: string, content: Uint8Array): QmkLanguage {
  return Object.entries(parse(languageFile, file, content).aliases).flatMap(
    ([expression, { key, aliases = [] }]) =>
      [key, ...aliases].map((name) => [name, expression] as const),
  );
}

/** Reads `keyboards/FOLDER/info.json`. */
export function readQmkKeyboard(file: string, content: Uint8Array, folder: string): QmkKeyboard {
  const found = new Map(Object.entries(parse(infoFile, file, content).keyboards)).get(folder);
  const [first, ...others] = Object.entries(found?.layouts ?? {})
    .map(([name, { layout }]) => ({ name, keys: layout }))
    .filter(({ keys }) => keys.length > 0);
  if (!found || !first) {
    throw qmkProblems.error('not-qmk-data', { file, detail: `keyboards.${folder}.layouts` });
  }
  const left = found.encoder?.rotary?.length ?? 0;
  // The right half of a split has as many encoders as the left, unless it lists its own.
  const right = found.split?.enabled ? (found.split.encoder?.right?.rotary?.length ?? left) : 0;
  const ids = { vendorId: Number(found.usb?.vid), productId: Number(found.usb?.pid) };
  return {
    folder,
    name: found.keyboard_name?.trim() || folder,
    manufacturer: found.manufacturer?.trim() ?? '',
    vendorProductId: Object.values(ids).some(Number.isNaN) ? undefined : toVendorProductId(ids),
    matrix: found.matrix_size,
    layouts: [first, ...others],
    layoutAliases: found.layout_aliases ?? {},
    encoderCount: left + right,
  };
}

/** The layout with this name or alias. Without a name, it is the one with the most keys. */
export function layoutOf(keyboard: QmkKeyboard, name?: string): QmkLayout {
  const { folder, layouts, layoutAliases } = keyboard;
  if (name === undefined) {
    return layouts.reduce((most, each) => (each.keys.length > most.keys.length ? each : most));
  }
  const found =
    layouts.find((each) => each.name === name) ??
    layouts.find((each) => each.name === layoutAliases[name]) ??
    layouts.find((each) => each.name.toLowerCase() === name.toLowerCase());
  if (found) return found;
  const names = layouts.map((each) => each.name).join(', ');
  throw qmkProblems.error('no-such-layout', { layout: name, folder, layouts: names });
}

/** A layout's name as the user sees it: `LAYOUT_split_3x6_3` is "split 3x6 3". */
export const shortLayoutName = (layout: string): string =>
  layout.replace(/^LAYOUT_/, '').replaceAll('_', ' ');
