import { checkDefinition } from '../../definitions/check';
import type { DefinitionVersion } from '../../definitions/types';
import type { Problem } from '../../problem';
import { formatUsbIds, fromVendorProductId } from '../../usb-id';
import type { Draft } from '../../hub/drafts';
import { draftProblems } from './problems';

export interface DraftFile {
  readonly fileName: string;
  readonly text: string;
}

export interface ImportCheck {
  /** Not to be stored unless there are no errors. */
  readonly drafts: readonly Draft[];
  readonly errors: readonly Problem[];
  /** Of every file, refused or not. */
  readonly warnings: readonly Problem[];
}

/** All that is wrong with the files of one import. Without `wanted`, any version will do. */
export function checkImport(files: readonly DraftFile[], wanted?: DefinitionVersion): ImportCheck {
  const drafts: Draft[] = [];
  const errors: Problem[] = [];
  const allWarnings: Problem[] = [];
  for (const { fileName: file, text } of files) {
    const check = checkDefinition(file, text);
    allWarnings.push(...check.warnings);
    if (!check.ok) {
      errors.push(...check.errors);
      continue;
    }
    const { version, definition, warnings } = check;
    const id = definition.vendorProductId;
    const twin = drafts.find(
      (draft) => draft.version === version && draft.definition.vendorProductId === id,
    );
    if (twin) {
      const ids = formatUsbIds(fromVendorProductId(id));
      errors.push(draftProblems.problem('same-ids', { file, other: twin.fileName, ids }));
    } else if (wanted && version !== wanted) {
      errors.push(draftProblems.problem('other-version', { file, version, wanted }));
    }
    drafts.push({ fileName: file, version, definition, warnings });
  }
  return { drafts, errors, warnings: allWarnings };
}
