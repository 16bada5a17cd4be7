import * as z from 'zod/mini';
import { parseToFirstFault, STOP } from '../formats/first-fault';
import type { Findings, Path } from './findings';
import { definitionProblems, type DefinitionCode } from './problems';

const MAX_MATRIX_SIDE = 64;
/** Encoder and lighting indexes travel in one byte. */
export const MAX_INDEX = 255;
export const MAX_INDEXED = MAX_INDEX + 1;
export const MAX_KEYS = 2 * MAX_MATRIX_SIDE ** 2;
export const MAX_UNITS = 1000;

/** Each schema's error message is the code of the problem to report. */
const failsAs = (code: DefinitionCode): { error: string; abort: true } => ({
  error: code,
  ...STOP,
});

function integer(min: number, max: number, code: DefinitionCode): z.ZodMiniNumberFormat {
  return z.int(failsAs(code)).check(z.gte(min, failsAs(code)), z.lte(max, failsAs(code)));
}

const badNumber = failsAs('bad-number');
const offset = z.number(badNumber).check(z.gte(-MAX_UNITS, badNumber), z.lte(MAX_UNITS, badNumber));
const size = offset.check(z.gt(0, badNumber));
const side = integer(1, MAX_MATRIX_SIDE, 'bad-matrix');
const index = integer(0, MAX_INDEX, 'bad-value');

export const nameSchema = z.union(
  [
    z.string(),
    z.object({
      options: z.tuple([z.string()], z.string()),
      content: z.array(z.union([z.string(), z.number()])),
    }),
  ],
  failsAs('bad-name'),
);

export const usbIdSchema = z.union(
  [
    z.string().check(z.regex(/^\s*(0x)?0*[\da-f]{1,4}\s*$/i, failsAs('bad-usb-id'))),
    integer(0, 0xffff, 'bad-usb-id'),
  ],
  failsAs('bad-usb-id'),
);

export const vendorProductIdSchema = integer(0, 0xffffffff, 'bad-vendor-product-id');

export const matrixSchema = z.object({ rows: side, cols: side }, failsAs('bad-matrix'));

export const keymapSchema = z.array(z.unknown(), failsAs('bad-layouts'));

/**
 * The keyboard-layout-editor properties that Keywright uses. Those for fonts and profiles are
 * ignored.
 */
export const keyPropertiesSchema = z.partial(
  z.object(
    {
      x: offset,
      y: offset,
      w: size,
      h: size,
      x2: offset,
      y2: offset,
      w2: offset,
      h2: offset,
      r: offset,
      rx: offset,
      ry: offset,
      a: integer(0, 7, 'bad-alignment'),
      d: z.boolean(),
      c: z.string(),
      t: z.string(),
    },
    failsAs('bad-row-item'),
  ),
);
export type KeyProperties = z.infer<typeof keyPropertiesSchema>;

const builtKeys = z.array(
  z.object({
    row: integer(-1, MAX_INDEX, 'bad-value'),
    col: integer(-1, MAX_INDEX, 'bad-value'),
    x: offset,
    y: offset,
    r: z._default(offset, 0),
    rx: z._default(offset, 0),
    ry: z._default(offset, 0),
    d: z._default(z.boolean(), false),
    h: z._default(size, 1),
    w: z._default(size, 1),
    x2: z.optional(offset),
    y2: z.optional(offset),
    w2: z.optional(offset),
    h2: z.optional(offset),
    color: z._default(z.enum(['alpha', 'mod', 'accent']), 'alpha'),
    ei: z.optional(index),
    clockwise: z.optional(z.boolean()),
    li: z.optional(index),
  }),
);
const numeral = z.string().check(z.regex(/^(0|[1-9]\d{0,2})$/));

export const builtLayoutsSchema = z.object({
  width: size,
  height: size,
  keys: builtKeys,
  optionKeys: z._default(z.record(numeral, z.record(numeral, builtKeys)), {}),
});

/** An optional part of a definition, with an example to show when it is malformed. */
export interface OptionalPart<T> {
  readonly schema: z.ZodMiniType<T>;
  readonly example: string;
}

const extra = <T>(schema: z.ZodMiniType<T>, example: string): OptionalPart<T> => ({
  schema,
  example,
});
const anyList = z.array(z.unknown());
const anyObject = z.record(z.string(), z.unknown());

export const OPTIONAL_PARTS = {
  labels: extra(
    z.array(z.union([z.string(), z.array(z.string()).check(z.minLength(1, STOP))])),
    '["Split Backspace", ["Bottom Row", "ANSI", "HHKB"]]',
  ),
  presets: extra(z.record(z.string(), z.array(index)), '{"ISO": [0, 1]}'),
  customKeycodes: extra(anyList, '[{"name": "Bluetooth 1"}]'),
  customKeycode: extra(
    z.object({
      name: z.string(),
      title: z.optional(z.string()),
      shortName: z.optional(z.string()),
    }),
    '{"name": "Bluetooth 1", "title": "Connect to host 1", "shortName": "BT1"}',
  ),
  firmwareVersion: extra(z.int().check(z.gte(0)), '1'),
  menus: extra(anyList, '["qmk_rgblight"]'),
  keycodes: extra(z.array(z.string()), '["qmk_lighting"]'),
  lighting: extra(z.union([z.string(), anyObject]), '"qmk_rgblight"'),
  customFeatures: extra(z.array(z.string()), '["rotary-encoder"]'),
  customMenus: extra(anyList, '[{"label": "Lighting", "content": []}]'),
};

/**
 * These schemas hold long lists, so they stop at the first fault. The others report every fault.
 */
const WITH_LISTS = new Set<z.ZodMiniType>([nameSchema, builtLayoutsSchema]);

/** Parses a required value. If it is invalid, this notes the errors and returns undefined. */
export function parseRequired<T>(
  schema: z.ZodMiniType<T>,
  value: unknown,
  path: Path,
  findings: Findings,
): T | undefined {
  const result = WITH_LISTS.has(schema)
    ? parseToFirstFault(schema, value)
    : schema.safeParse(value);
  for (const { message, path: inner } of result.error?.issues ?? []) {
    findings.error(isCode(message) ? message : 'bad-value', [...path, ...inner]);
  }
  return result.data;
}

/** Parses an optional value. If it is invalid, this notes a warning and returns undefined. */
export function parseOptional<T>(
  { schema, example }: OptionalPart<T>,
  value: unknown,
  path: Path,
  findings: Findings,
): T | undefined {
  if (value === undefined) return undefined;
  const result = parseToFirstFault(schema, value);
  if (!result.success) findings.warn('field-malformed', path, { example });
  return result.data;
}

function isCode(text: string): text is DefinitionCode {
  return Object.hasOwn(definitionProblems.templates, text);
}
