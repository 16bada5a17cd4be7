import { useMemo } from 'react';
import type { KeycodeInfo } from '../../protocol/keycodes';
import type { Keycodes } from './use-keycodes';

/** A result of the search, with the words for its row. */
export interface FoundKey extends KeycodeInfo {
  /** What the key is called, such as "Ctrl+V". */
  readonly name: string;
  /** What it does, such as "Paste". */
  readonly meaning: string;
}

export interface KeySearch {
  /** The best matches first. Undefined until the word lists have loaded. */
  results(query: string, limit?: number): FoundKey[] | undefined;
  /** As `results`, but waits for the word lists. */
  find(query: string, limit?: number): Promise<FoundKey[]>;
}

/** Finds keys by what people call them. */
export function useKeySearch(keycodes: Keycodes): KeySearch {
  return useMemo(() => {
    const results = (query: string, limit?: number): FoundKey[] =>
      keycodes
        .search(query, limit)
        .map((info) => ({ ...info, name: info.legend.label, meaning: keycodes.explain(info) }));
    return { results, find: (query, limit) => Promise.resolve(results(query, limit)) };
  }, [keycodes]);
}
