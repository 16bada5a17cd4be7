import { useMemo } from 'react';
import { decodeKeycode, parseKeycode } from '../../../protocol/keycodes';
import { fitsInMacro, type MacroFormat } from '../../../protocol/macros';
import { type FoundKey, rowOf } from '../../keycodes/found-key';
import { useKeySearch } from '../../keycodes/use-key-search';
import type { Keycodes } from '../../keycodes/use-keycodes';

const MAX_MATCHES = 10;
/** Many of the matches may be keys that a macro cannot hold. */
const MAX_CANDIDATES = 60;

/** These are suggested while the query is empty. They are the keys that most blocks start with. */
const COMMON = [0xe0, 0xe1, 0xe2, 0xe3, 0x28, 0x2b, 0x29, 0x2a, 0x4c, 0x2c];

export interface MacroKey extends FoundKey {
  /** What the macro presses together: the key, after the modifiers of a shortcut. */
  readonly keys: readonly number[];
}

/** The search for keys, narrowed to what a macro can hold. */
export interface MacroKeySearch {
  results(query: string): MacroKey[] | undefined;
  find(query: string): Promise<MacroKey[]>;
}

export function useMacroKeySearch(keycodes: Keycodes, format: MacroFormat): MacroKeySearch {
  const search = useKeySearch(keycodes, false);
  return useMemo(() => {
    const narrow = (found: readonly FoundKey[]): MacroKey[] =>
      found
        .map((each) => ({ ...each, keys: keysOf(each.value, format) }))
        .filter(({ keys }) => keys.every((key) => fitsInMacro(key, format)))
        .slice(0, MAX_MATCHES);
    const common = (): MacroKey[] => narrow(COMMON.map((key) => rowOf(keycodes, key)));
    return {
      results(query) {
        if (!query.trim()) return common();
        const found = search.results(query, MAX_CANDIDATES);
        return found && narrow(found);
      },
      find: async (query) =>
        query.trim() ? narrow(await search.find(query, MAX_CANDIDATES)) : common(),
    };
  }, [search, keycodes, format]);
}

function keysOf(value: number, { numbering }: MacroFormat): number[] {
  const parts = decodeKeycode(value, numbering);
  if (parts.kind !== 'modified' || parts.mods.length === 0) return [value];
  const mods = parts.mods.map((mod) => parseKeycode(`KC_${mod}`, numbering));
  return parts.key ? [...mods, parts.key] : mods;
}
