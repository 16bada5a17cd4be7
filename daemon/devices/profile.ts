import { appendFileSync, closeSync, openSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import * as z from 'zod/mini';
import { type $ZodRawIssue, toDotPath } from 'zod/v4/core';
import { readDefinition } from '../../protocol/definitions/check';
import {
  type DeviceConfig,
  deviceConfigSchema,
  findConfig,
} from '../../protocol/formats/device-config';
import { isRecord } from '../../protocol/formats/file-kind';
import { parseToFirstFault } from '../../protocol/formats/first-fault';
import { hasCode, messageOf } from '../../protocol/problem';
import { fromVendorProductId } from '../../protocol/usb-id';
import { KEYCHRON_GENERATIONS } from '../../protocol/virtual/keychron/build';
import { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { ODD_ANSWERS } from '../../protocol/virtual/quirks';
import { printError } from '../cli/output';
import { tryLock } from '../file-lock';
import { errorCode, fileError, readInputFile, readJsonFile, replaceFile } from '../files';
import { readFirmwareFile } from '../firmware-files';
import type { Resources } from '../resources';
import { vialKeyboardOf } from './vial-profile';

const path = z.string('expected a path').check(z.minLength(1, 'expected a path'));

function wholeNumber(min: number, max: number): z.ZodMiniOptional<z.ZodMiniInt> {
  const expected = `expected a whole number from ${min} to ${max}`;
  return z.optional(z.int(expected).check(z.gte(min, expected), z.lte(max, expected)));
}

const yesOrNo = z.optional(z.boolean('expected true or false'));
const HEX_BYTES = /^[\da-f]{2}( [\da-f]{2}){0,31}$/i;
const EXPECTED_BYTES = 'expected up to 32 bytes in hex, such as "02 03"';
const hexBytes = z.string(EXPECTED_BYTES).check(z.regex(HEX_BYTES, EXPECTED_BYTES));

const unknownFieldOr =
  (otherwise: string) =>
  (issue: $ZodRawIssue): string =>
    issue.code === 'unrecognized_keys' ? `unknown field "${issue.keys.join('", "')}"` : otherwise;

const quirksSchema = z.strictObject(
  {
    requests: z.optional(
      z.record(
        hexBytes,
        z.enum(ODD_ANSWERS, `expected one of ${ODD_ANSWERS.join(', ')}`),
        `${EXPECTED_BYTES}, each with its answer`,
      ),
    ),
    unasked: z.optional(z.array(hexBytes, 'expected a list of reports')),
    oneValuePerSave: yesOrNo,
    zsa: yesOrNo,
  },
  { error: unknownFieldOr('expected an object such as { "requests": { "13": "silent" } }') },
);

const EXPECTED_UID = 'expected up to 64 bits as text, such as "0xF1E2D3C4B5A69788"';
const isUid = (text: string): boolean =>
  /^(0x[\da-f]{1,16}|\d{1,20})$/i.test(text) && BigInt(text) < 2n ** 64n;
const EXPECTED_KEYS = 'expected up to 15 keys, such as [[0, 0], [2, 14]]';
const place = z.int(EXPECTED_KEYS).check(z.gte(0, EXPECTED_KEYS));

const VIAL_FIELDS = {
  // As a number it would be rounded.
  uid: z.optional(z.string(EXPECTED_UID).check(z.trim(), z.refine(isUid, EXPECTED_UID))),
  tapDances: wholeNumber(0, 0xff),
  combos: wholeNumber(0, 0xff),
  keyOverrides: wholeNumber(0, 0xff),
  altRepeatKeys: wholeNumber(0, 0xff),
  unlockKeys: z.optional(
    z
      .array(z.tuple([place, place], EXPECTED_KEYS), EXPECTED_KEYS)
      .check(z.maxLength(15, EXPECTED_KEYS)),
  ),
  vialRgb: yesOrNo,
};

// Strict, because a mistyped "state" would otherwise lose every change without a word.
const profileSchema = z.strictObject(
  {
    definition: path,
    family: z.optional(z.enum(['via', 'vial', 'keychron'], 'expected "via", "vial" or "keychron"')),
    generation: z.optional(
      z.enum(KEYCHRON_GENERATIONS, `expected one of ${KEYCHRON_GENERATIONS.join(', ')}`),
    ),
    ...VIAL_FIELDS,
    protocol: wholeNumber(0, 0xffff),
    layers: wholeNumber(1, 32),
    macroCount: wholeNumber(0, 0xff),
    macroBufferSize: wholeNumber(0, 0xffff),
    replyMs: z.optional(z.number('expected a number').check(z.gte(0, 'expected 0 or more'))),
    config: z.optional(deviceConfigSchema),
    firmwareVersion: wholeNumber(0, 0xffffffff),
    boot: yesOrNo,
    console: z.optional(z.string('expected the text that the console prints, or ""')),
    quirks: z.optional(quirksSchema),
    state: z.optional(path),
    log: z.optional(path),
  },
  { error: unknownFieldOr('expected an object such as { "definition": "board.json" }') },
);

/** The keyboard that a `--virtual` profile describes. Its lock and log go to `resources`. */
export async function openProfile(
  file: string,
  resources: Resources,
  configs: readonly DeviceConfig[] = [],
): Promise<VirtualKeyboard> {
  const { definition, family, generation, state, log, ...board } = await readProfile(file);
  const vialField = Object.keys(VIAL_FIELDS).find((name) => name in board);
  if (vialField && family !== 'vial') {
    throw new Error(`${file}: "${vialField}" is for Vial firmware. Add "family": "vial".`);
  }
  if (generation && family !== 'keychron') {
    throw new Error(`${file}: "generation" is for Keychron's firmware. Add "family": "keychron".`);
  }
  const beside = (name: string): string => resolve(dirname(file), name);
  const content = await readInputFile(beside(definition));
  const { warnings, vial, ...built } =
    family === 'vial'
      ? vialKeyboardOf(definition, content, board)
      : { ...readDefinition(definition, content), vial: undefined };
  for (const { message } of warnings) printError(`warning: ${message}`);
  const stateFile = state && beside(state);
  const firmwareFile = board.config?.firmwareFile;
  try {
    const eeprom = stateFile ? await takeState(stateFile, resources) : undefined;
    const writeLog = log ? openLog(beside(log), resources) : undefined;
    return new VirtualKeyboard({
      ...board,
      config:
        board.config ?? findConfig(configs, fromVendorProductId(built.definition.vendorProductId)),
      definition: built,
      vial,
      keychron: family === 'keychron' ? { generation } : undefined,
      eeprom,
      onEeprom: stateFile ? (bytes) => replaceFile(stateFile, bytes) : undefined,
      onReport: writeLog,
      onPacket: writeLog,
      bundledFirmware: firmwareFile ? () => readFirmwareFile(firmwareFile, file) : undefined,
    });
  } catch (cause) {
    const source = hasCode(cause, 'wrong-eeprom-size') ? stateFile : file;
    throw new Error(`${source}: ${messageOf(cause)}`, { cause });
  }
}

async function readProfile(file: string): Promise<z.infer<typeof profileSchema>> {
  const json = await readJsonFile(file);
  const { data, error } = parseToFirstFault(profileSchema, json);
  if (data) return data;
  // A config's lists can hold very many faults, so only the first is named. For the other fields
  // every fault is named, including a mistyped field.
  const ofRest = isRecord(json) && profileSchema.safeParse({ ...json, config: undefined }).error;
  const faults = (ofRest || error).issues.map(({ path, message }) =>
    path.length > 0 ? `${toDotPath(path)}: ${message}` : message,
  );
  throw new Error(`${file} is not a virtual keyboard's profile: ${faults.join('; ')}.`);
}

/** Takes the state file's one-writer lock, then reads it. */
async function takeState(file: string, resources: Resources): Promise<Uint8Array | undefined> {
  const lock = await tryLock(`${file}.lock`);
  if (!lock) {
    throw new Error(`The state file ${file} is in use by another virtual keyboard or process.`);
  }
  resources.add(() => lock.release());
  try {
    return new Uint8Array(await readInputFile(file));
  } catch (error) {
    if (errorCode((error as Error).cause) === 'ENOENT') return undefined;
    throw error;
  }
}

function openLog(file: string, resources: Resources): (mark: string, bytes: Uint8Array) => void {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'a', 0o600);
  } catch (error) {
    throw fileError(`write ${file}`, error);
  }
  const close = (): void => {
    if (descriptor !== undefined) closeSync(descriptor);
    descriptor = undefined;
  };
  resources.add(close);
  return (mark, bytes) => {
    if (descriptor === undefined) return;
    try {
      appendFileSync(descriptor, `${mark} ${Buffer.from(bytes).toString('hex')}\n`);
    } catch (error) {
      printError(`${fileError(`write ${file}`, error).message} The log ends here.`);
      close();
    }
  };
}
