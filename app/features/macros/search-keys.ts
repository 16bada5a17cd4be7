import type { KeycodeInfo } from '../../../protocol/keycodes';
import { fitsInMacro, type MacroFormat } from '../../../protocol/macros';
import type { Keycodes } from '../../keycodes/use-keycodes';

const MAX_MATCHES = 10;

/** These are suggested while the query is empty. They are the keys that most blocks start with. */
const COMMON = [0xe0, 0xe1, 0xe2, 0xe3, 0x28, 0x2b, 0x29, 0x2a, 0x4c, 0x2c];

/** The keys that a macro can hold, best match first. */
export function searchMacroKeys(
  keycodes: Keycodes,
  format: MacroFormat,
  query: string,
): KeycodeInfo[] {
  if (!query.trim()) return COMMON.map(keycodes.describe);
  return keycodes
    .search(query)
    .filter(({ value }) => fitsInMacro(value, format))
    .slice(0, MAX_MATCHES);
}
