import type { KeycodeInfo } from '../../protocol/keycodes';
import type { Keycodes } from './use-keycodes';

/** A result of the search, with the words for its row. */
export interface FoundKey extends KeycodeInfo {
  /** What its keycap says, such as "Ctrl+V". */
  readonly name: string;
  /** What it does, such as "Paste". */
  readonly meaning: string;
}

export function rowOf(keycodes: Keycodes, value: number): FoundKey {
  const info = keycodes.describe(value);
  const { label, bottomLabel } = info.legend;
  const form = 'key' in info.description ? info.description : undefined;
  // A row has room for the modifiers that a keycap cuts short.
  const main =
    form?.key === 'form.modified' ? `${form.params?.mods}+${form.params?.name}` : label || '∅';
  const name = [main, bottomLabel].filter(Boolean).join(' · ');
  return { ...info, name, meaning: keycodes.explain(info) };
}
