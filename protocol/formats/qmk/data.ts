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
  readonly matrix: { readonly rows: number; readonly cols: number };
  readonly layouts: readonly [QmkLayout, ...QmkLayout[]];
  readonly layoutAliases: Readonly<Record<string, string>>;
  readonly encoderCount: number;
}

/** Where QMK's data comes from. A lookup that fails throws; one that finds nothing does not. */
export interface QmkData {
  foldersWithIds(vendorProductId: number): Promise<readonly string[]>;
  keyboard(folder: string): Promise<QmkKeyboard | undefined>;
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
  return {
    folder,
    name: found.keyboard_name?.trim() || folder,
    manufacturer: found.manufacturer?.trim() ?? '',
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
    layouts.find((each) => each.name === layoutAliases[name]);
  if (found) return found;
  const names = layouts.map((each) => each.name).join(', ');
  throw qmkProblems.error('no-such-layout', { layout: name, folder, layouts: names });
}
