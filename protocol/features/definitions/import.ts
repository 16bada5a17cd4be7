import { checkDefinition } from '../../definitions/check';
import type { DefinitionVersion } from '../../definitions/types';
import type { Problem } from '../../problem';
import { formatUsbIds, fromVendorProductId } from '../../usb-id';
import { type Draft, placeDraft } from '../../hub/drafts';
import { draftProblems } from './problems';

export interface DraftFile {
  readonly fileName: string;
  readonly text: string;
  /** For a chip's ids, the USB product name of the keyboard that it is for. */
  readonly productName?: string;
}

export interface ImportCheck {
  /** These may be stored only if `errors` is empty. */
  readonly drafts: readonly Draft[];
  readonly errors: readonly Problem[];
  /** The warnings of all files, including the refused ones. */
  readonly warnings: readonly Problem[];
}

/**
 * Finds all that is wrong with the files of one import. Without `wanted`, v2 and v3 are both
 * accepted.
 */
export function checkImport(files: readonly DraftFile[], wanted?: DefinitionVersion): ImportCheck {
  const drafts: Draft[] = [];
  const errors: Problem[] = [];
  const allWarnings: Problem[] = [];
  for (const { fileName: file, text, productName } of files) {
    const check = checkDefinition(file, text);
    allWarnings.push(...check.warnings);
    if (!check.ok) {
      errors.push(...check.errors);
      continue;
    }
    const { version, definition, warnings } = check;
    const id = definition.vendorProductId;
    const draft = { fileName: file, version, definition, warnings, productName };
    const twin = placeDraft(draft, drafts).replaced;
    if (twin) {
      const ids = formatUsbIds(fromVendorProductId(id));
      errors.push(draftProblems.problem('same-ids', { file, other: twin.fileName, ids }));
    } else if (wanted && version !== wanted) {
      errors.push(draftProblems.problem('other-version', { file, version, wanted }));
    }
    drafts.push(draft);
  }
  return { drafts, errors, warnings: allWarnings };
}
