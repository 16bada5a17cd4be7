import { keysOf } from '../../../protocol/layout/combos';
import type { Combo } from '../../../protocol/layout/entries';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { useKeyName } from '../../keycodes/use-key-name';

/** A combo in one line, such as `J + K → Escape`. */
export function useComboText(keycodes: Keycodes): (combo: Combo) => string {
  const nameOf = useKeyName(keycodes);
  return (combo) => `${keysOf(combo).map(nameOf).join(' + ')} → ${nameOf(combo.output)}`;
}
