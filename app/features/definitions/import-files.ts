import { type Sketch, sketchOf } from '../../../protocol/definitions/sketch';
import type { DefinitionVersion } from '../../../protocol/definitions/types';
import { checkImport, type DraftFile } from '../../../protocol/features/definitions/import';
import type { DraftNews } from '../../../protocol/features/definitions/store-drafts';
import type { DraftPlace } from '../../../protocol/hub/drafts';
import { type Problem, toProblem } from '../../../protocol/problem';
import { call } from '../../connection/store';
import { readTextFile } from '../../ui/read-file';

export interface Refusal {
  readonly status: 'refused';
  readonly files: readonly File[];
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
  /** It is set when the files' only fault is that they are of this other version. */
  readonly otherVersion?: DefinitionVersion;
  /** The first faulty file that can be drawn. It never leaves the page. */
  readonly drawn?: { readonly fileName: string; readonly sketch: Sketch };
}

export type ImportResult =
  | Refusal
  | {
      readonly status: 'stored';
      readonly drafts: readonly (DraftPlace & DraftNews)[];
    };

function firstSketch(files: readonly DraftFile[]): Refusal['drawn'] {
  for (const { fileName, text } of files) {
    const sketch = sketchOf(fileName, text);
    if (sketch) return { fileName, sketch };
  }
  return undefined;
}

/** Stores all of the files or none. The hub names only the first fault, so the page checks too. */
export async function importFiles(
  files: readonly File[],
  version?: DefinitionVersion,
): Promise<ImportResult> {
  const read: DraftFile[] = [];
  const errors: Problem[] = [];
  for (const file of files) {
    try {
      read.push({ fileName: file.name, text: await readTextFile(file) });
    } catch (error) {
      errors.push(toProblem(error));
    }
  }
  const { drafts, errors: faults, warnings } = checkImport(read, version);
  errors.push(...faults);
  if (errors.length > 0) {
    const isOnlyVersion = errors.every(({ code }) => code === 'other-version');
    const faulty = read.filter((file) => !drafts.some((each) => each.fileName === file.fileName));
    const otherVersion = isOnlyVersion ? (version === 'v3' ? 'v2' : 'v3') : undefined;
    return { status: 'refused', files, errors, warnings, otherVersion, drawn: firstSketch(faulty) };
  }
  try {
    const stored = await call('definitions.importDrafts', { files: read, version });
    return { status: 'stored', drafts: stored };
  } catch (error) {
    return { status: 'refused', files, errors: [toProblem(error)], warnings };
  }
}
