// A layout file as the fragment of a share link, and back. See docs/layout-file-format.md.
import { strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { parseStored } from '../../keycodes';
import { printHex } from '../../keycodes/forms';
import { KeywrightError, type Problem } from '../../problem';
import { checkFileSize, parseJsonFile } from '../json';
import {
  additions,
  KNOWN_ADDITIONS,
  type LayoutFile,
  MAX_LAYERS,
  withoutMacroNames,
  withoutMacros,
} from '../layout-file/schema';
import { decodeText } from '../text';
import { dataIn, fragmentOf } from './address';
import { pack, unpack } from './pack';
import { shareProblems as problems } from './problems';
import * as forms from './short-forms';

type Fields = Record<string, unknown>;

/** What travels of `keywright`. A member is added here only once it is known to hold nothing private. */
const SHARED = [
  ...['version', 'numbering', 'firmwareVersion', 'vial', 'matrix', 'macroVariant'],
  ...['layoutOptions', 'packedLayoutOptions', 'omitted', 'settings'],
  ...['tapDances', 'combos', 'keyOverrides', 'altRepeatKeys', 'qmkSettings', 'geometry'],
  'analogProfiles',
  ...['keyColors', 'deviceSettings'],
  // The macros' names were left out along with the macros.
  'names',
];

const ifGiven = (value: unknown, change: (value: unknown) => unknown): unknown =>
  value === undefined ? undefined : change(value);

export interface Shared {
  /** From its `#` on. */
  readonly fragment: string;
  readonly warnings: readonly Problem[];
}

/** `whole` is a file that Keywright has saved, so it names its numbering and its layers are even. */
export function toFragment(whole: LayoutFile): Shared {
  const { name, vendorProductId, layers, encoders, actuation, keywright } = withoutMacros(whole);
  if (!keywright) throw new Error('A link needs the numbering of its keycodes.');
  const header = {
    ...{ name, vendorProductId, layers: layers.length, encoders },
    keywright: {
      ...Object.fromEntries(SHARED.map((member) => [member, keywright[member]])),
      settings: ifGiven(keywright.settings, forms.shortSettings),
      geometry: forms.shortGeometry(keywright.geometry),
    },
    actuation: forms.shortActuation(actuation),
  };
  const values = layers.flat().map((text) => parseStored(text, keywright.numbering));
  // Most high bytes are zero, so they pack best in a run of their own.
  const keys = Uint8Array.from([...values.map((value) => value >> 8), ...values]);
  const unknown = Object.keys(keywright).filter((member) => !KNOWN_ADDITIONS.includes(member));
  return {
    fragment: fragmentOf(pack({ text: strToU8(JSON.stringify(header)), keys })),
    warnings: unknown.map((member) => problems.problem('link-unknown-member', { member })),
  };
}

const headerSchema = z.object({
  name: z.unknown(),
  vendorProductId: z.unknown(),
  layers: z.int().check(z.gte(1), z.lte(MAX_LAYERS)),
  encoders: z.optional(z.unknown()),
  actuation: z.optional(z.unknown()),
  // Without these two, a load would ignore all of `keywright`, and so not know a link from a file.
  keywright: z.looseObject({
    version: z.int().check(z.gte(1)),
    numbering: additions.shape.numbering,
  }),
});

/**
 * The members of the layout file that the link in `text` stands for, to be checked as any file's are.
 * It has no macros even if the link does: a stranger's macro could type a command.
 */
export function readLink(fileName: string, text: string): Fields {
  checkFileSize(fileName, text.length);
  const contents = unpack(dataIn(text));
  const { keywright, ...header } = forms.checked(headerSchema, parseHeader(contents.text));
  const { keys } = contents;
  const count = keys.length / 2;
  const perLayer = count / header.layers;
  if (!Number.isInteger(perLayer) || perLayer === 0) throw problems.error('link-unreadable');
  const keycodeAt = (at: number): string =>
    printHex(((keys[at] ?? 0) << 8) | (keys[count + at] ?? 0));
  return {
    ...header,
    layers: Array.from({ length: header.layers }, (_, layer) =>
      Array.from({ length: perLayer }, (_, at) => keycodeAt(layer * perLayer + at)),
    ),
    actuation: forms.longActuation(header.actuation),
    keywright: {
      ...keywright,
      names: withoutMacroNames({ keywright: { names: keywright.names } }).keywright.names,
      settings: ifGiven(keywright.settings, forms.longSettings),
      geometry: forms.longGeometry(keywright.geometry),
      macroBytes: undefined,
      omittedMacros: undefined,
      fromLink: true,
    },
  };
}

function parseHeader(bytes: Uint8Array): unknown {
  try {
    return parseJsonFile('', decodeText('', bytes));
  } catch (error) {
    throw error instanceof KeywrightError ? problems.error('link-unreadable') : error;
  }
}
