import type { ReadyKeyboard } from '../../protocol/contract/state';
import { listOf } from '../../protocol/features/layers/paths';
import { formatKeycode } from '../../protocol/keycodes';
import { keysOf } from '../../protocol/layout/combos';
import { printError } from './output';

/** Warns of each combo that worked on the keyboard as it was `before` a command, and no longer does. */
export function printBrokenCombos(before?: ReadyKeyboard, after?: ReadyKeyboard): void {
  if (!after) return;
  const nameOf = (keycode: number): string => formatKeycode(keycode, after.numbering);
  for (const { index, layer } of after.brokenCombos ?? []) {
    const combo = listOf(after.combos)[index];
    const isOld = before?.brokenCombos?.some((old) => old.index === index && old.layer === layer);
    if (!combo || isOld) continue;
    const keys = keysOf(combo).map(nameOf).join(' + ');
    printError(
      `warning: The combo ${keys} for ${nameOf(combo.output)} no longer works on layer ${layer}. Put its keys back, or change it under Combos on the Configure page.`,
    );
  }
}
