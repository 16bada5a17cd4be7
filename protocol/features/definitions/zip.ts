import { checkDefinition } from '../../definitions/check';
import type { DefinitionVersion, VersionedDefinition } from '../../definitions/types';
import { formatProblems } from '../../formats/problems';
import { decodeText, MAX_FILE_BYTES } from '../../formats/text';
import { readZip } from '../../formats/zip';
import { KeywrightError, type Problem, withCause } from '../../problem';
import { namesAgree } from '../../product-name';
import type { DraftFile } from './import';
import { draftProblems } from './problems';

/** Some makers' sites serve a definition as `NAME.json.txt`. */
const JSON_FILE = /\.json(\.txt)?$/i;

export interface ZippedDefinition extends DraftFile, VersionedDefinition {
  readonly path: string;
}

export interface ZipContents {
  readonly definitions: readonly ZippedDefinition[];
  /** Why other JSON files cannot be used. One of them may be the keyboard's. */
  readonly faults: readonly Problem[];
}

/** What a plugged keyboard needs of a definition. */
export interface Wanted {
  readonly vendorProductId: number;
  readonly productName: string;
  /** Unknown until the firmware has answered. */
  readonly version?: DefinitionVersion;
}

/** The definitions in a maker's archive, each once. It throws if there is none. */
export function definitionsInZip(file: string, zip: Uint8Array): ZipContents {
  const byContent = new Map<string, ZippedDefinition>();
  const faults: Problem[] = [];
  for (const { path, bytes } of readZip(file, zip, JSON_FILE)) {
    if (!bytes) {
      const limitMb = MAX_FILE_BYTES / 2 ** 20;
      faults.push(formatProblems.problem('file-too-large', { file: path, limitMb }));
      continue;
    }
    const check = checkDefinition(path, bytes);
    if (!check.ok) {
      faults.push(...check.errors.slice(0, 1));
      continue;
    }
    const { version, definition } = check;
    const fileName = path.replace(/^.*\//, '');
    const found = { path, fileName, text: decodeText(path, bytes), version, definition };
    const content = JSON.stringify(definition);
    if (!byContent.has(content)) byContent.set(content, found);
  }
  if (byContent.size > 0) return { definitions: [...byContent.values()], faults };
  const none = draftProblems.problem('zip-without-definition', { file });
  throw new KeywrightError(faults[0] ? withCause(none, faults[0]) : none);
}

/**
 * The definitions that fit one of the keyboards: those with its ids, narrowed to its name and
 * then to its version wherever that leaves any. Unless exactly one fits, the user has to choose.
 */
export function fittingDefinitions(
  definitions: readonly ZippedDefinition[],
  keyboards: readonly Wanted[],
): ZippedDefinition[] {
  const fitting = keyboards.flatMap(({ vendorProductId, productName, version }) => {
    const withIds = definitions.filter(
      ({ definition }) => definition.vendorProductId === vendorProductId,
    );
    const named = preferring(withIds, (each) => namesAgree(each.definition.name, productName));
    // Among files of unlike matrices, the right version may well be another model's.
    const matrices = new Set(named.map(({ definition }) => JSON.stringify(definition.matrix)));
    return matrices.size > 1 ? named : preferring(named, (each) => each.version === version);
  });
  return [...new Set(fitting)];
}

function preferring<Item>(items: Item[], isPreferred: (item: Item) => boolean): Item[] {
  return items.some(isPreferred) ? items.filter(isPreferred) : items;
}
