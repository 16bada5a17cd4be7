import { identifyFile, isRecord } from '../formats/file-kind';
import { KeywrightError, toProblem, type Problem } from '../problem';
import { fromVendorProductId, toVendorProductId } from '../usb-id';
import { Findings } from './findings';
import { definitionProblems } from './problems';
import { readFeatures } from './read-features';
import { readLayouts } from './read-layouts';
import {
  matrixSchema,
  nameSchema,
  parseRequired,
  usbIdSchema,
  vendorProductIdSchema,
} from './schema';
import type { Definition, DefinitionVersion, VersionedDefinition } from './types';
import { isVialFile, type Naming, readVialFields } from './vial/read';

export type DefinitionCheck =
  | (VersionedDefinition & { readonly ok: true; readonly errors: []; readonly warnings: Problem[] })
  | {
      readonly ok: false;
      readonly version?: DefinitionVersion;
      readonly errors: Problem[];
      readonly warnings: Problem[];
    };

type Fields = Readonly<Record<string, unknown>>;

const QMK_PLACEHOLDER_VENDOR_ID = 0xfeed;

const COMMON_FIELDS = [
  ...['$schema', 'name', 'dynamicName', 'vendorId', 'productId', 'vendorProductId'],
  ...['matrix', 'layouts', 'customKeycodes'],
];
const FIELDS: Readonly<Record<DefinitionVersion, readonly string[]>> = {
  v2: [...COMMON_FIELDS, 'lighting', 'customFeatures', 'customMenus'],
  v3: [...COMMON_FIELDS, 'firmwareVersion', 'menus', 'keycodes'],
};

type Read = VersionedDefinition & { readonly warnings: Problem[] };

/** The USB ids of a `vial.json` that has none. No keyboard has these. */
export const NO_USB_IDS = 0;

/**
 * Reads a v2 or v3 definition, in source or built form, or a `vial.json`, and says all that is
 * wrong. Never throws.
 */
export function checkDefinition(fileName: string, content: string | Uint8Array): DefinitionCheck {
  return checkFile(fileName, content, (fields, findings) => {
    if (!isVialFile(fileName, fields)) return checkFields(fields, findings);
    findings.warn('read-as-vial', []);
    const fallback = { name: baseName(fileName), vendorProductId: NO_USB_IDS };
    return checkVialFields(fields, fallback, findings);
  });
}

/** Like `checkDefinition`, but throws the first error. */
export function readDefinition(fileName: string, content: string | Uint8Array): Read {
  return unlessRefused(fileName, checkDefinition(fileName, content));
}

/** Like `readDefinition`, for a file that is known to be Vial's. */
export function readVialDefinition(
  fileName: string,
  content: string | Uint8Array,
  fallback: Naming,
): Read {
  const check = checkFile(fileName, content, (fields, findings) =>
    checkVialFields(fields, fallback, findings),
  );
  return unlessRefused(fileName, check);
}

const baseName = (fileName: string): string => fileName.replace(/^.*[\\/]/, '');

function checkFile(
  fileName: string,
  content: string | Uint8Array,
  check: (fields: Fields, findings: Findings) => DefinitionCheck,
): DefinitionCheck {
  try {
    const { kind, value } = identifyFile(fileName, content);
    if (kind !== 'definition') throw definitionProblems.error(`is-${kind}`, { file: fileName });
    return check(isRecord(value) ? value : {}, new Findings(fileName));
  } catch (error) {
    return { ok: false, errors: [toProblem(error)], warnings: [] };
  }
}

function unlessRefused(fileName: string, check: DefinitionCheck): Read {
  if (!check.ok) {
    const [first = definitionProblems.problem('is-unknown', { file: fileName })] = check.errors;
    throw new KeywrightError(first);
  }
  const { version, definition, warnings } = check;
  return { version, definition, warnings };
}

function checkVialFields(fields: Fields, fallback: Naming, findings: Findings): DefinitionCheck {
  const definition = readVialFields(fields, fallback, findings);
  const { errors, warnings } = findings;
  if (errors.length > 0 || !definition) return { ok: false, version: 'v2', errors, warnings };
  return { ok: true, version: 'v2', definition, errors: [], warnings };
}

function checkFields(fields: Fields, findings: Findings): DefinitionCheck {
  const version = versionOf(fields);
  const name = readName(fields, findings);
  const vendorProductId = readIds(fields, findings);
  const matrix = parseRequired(matrixSchema, fields.matrix, ['matrix'], findings);
  const layouts = readLayouts(fields.layouts, matrix, findings);
  const features = readFeatures(fields, version, findings);
  for (const field of Object.keys(fields)) {
    if (!FIELDS[version].includes(field)) findings.warn('field-ignored', [field], { version });
  }

  const { errors, warnings } = findings;
  if (errors.length > 0 || !name || vendorProductId === undefined || !matrix || !layouts) {
    return { ok: false, version, errors, warnings };
  }
  const definition = { ...name, vendorProductId, ...features, matrix, layouts };
  return { ok: true, version, definition, errors: [], warnings };
}

/** Files do not state their version. A file that has both v2 fields and `menus` counts as v3. */
function versionOf(fields: Fields): DefinitionVersion {
  const hasV2Field = ['lighting', 'customFeatures', 'customMenus'].some((name) => name in fields);
  return hasV2Field && !('menus' in fields) ? 'v2' : 'v3';
}

function readName(
  fields: Fields,
  findings: Findings,
): Pick<Definition, 'name' | 'dynamicName'> | undefined {
  const name = parseRequired(nameSchema, fields.dynamicName ?? fields.name, ['name'], findings);
  if (name === undefined) return undefined;
  if (typeof name !== 'string') return { name: name.options[0], dynamicName: name };
  if (name.trim() !== '') return { name };
  findings.warn('field-malformed', ['name'], { example: '"My Keyboard"' });
  return { name: baseName(findings.fileName) };
}

function readIds(fields: Fields, findings: Findings): number | undefined {
  const isBuilt = 'vendorProductId' in fields && !('vendorId' in fields && 'productId' in fields);
  const field = isBuilt ? 'vendorProductId' : 'vendorId';
  const ids = isBuilt
    ? parseRequired(vendorProductIdSchema, fields.vendorProductId, [field], findings)
    : readSourceIds(fields, findings);
  if (ids !== undefined && fromVendorProductId(ids).vendorId === QMK_PLACEHOLDER_VENDOR_ID) {
    findings.warn('placeholder-vendor-id', [field]);
  }
  return ids;
}

function readSourceIds(fields: Fields, findings: Findings): number | undefined {
  const [vendorId, productId] = ['vendorId', 'productId'].map((field) => {
    const value = parseRequired(usbIdSchema, fields[field], [field], findings);
    if (typeof value === 'string') return Number.parseInt(value, 16);
    if (value !== undefined) {
      const hex = `"0x${value.toString(16).toUpperCase().padStart(4, '0')}"`;
      findings.warn('decimal-usb-id', [field], { value, hex });
    }
    return value;
  });
  if (vendorId === undefined || productId === undefined) return undefined;
  return toVendorProductId({ vendorId, productId });
}
