// A macro or tap dance key holds only a number, and another keyboard has something else under it.
// The clip does not hold the macros themselves, since the browser stores it and they may be private.
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { listOf } from '../../../protocol/features/layers/paths';
import { convertKeycode, decodeKeycode, type Numbering } from '../../../protocol/keycodes';

export type SlotKind = 'macro' | 'tap-dance';

/** What each slot does, in a form that is equal between keyboards. Undefined where that is unknown. */
function contentsOf(
  keyboard: ReadyKeyboard,
  kind: SlotKind,
  numbering: Numbering,
): (string | undefined)[] {
  const { macros, tapDances } = keyboard;
  if (kind === 'macro') {
    return macros?.status === 'ready' ? macros.value.macros.map(({ script }) => script) : [];
  }
  return listOf(tapDances).map((dance) => {
    const actions = [dance.tap, dance.hold, dance.doubleTap, dance.tapHold];
    const kinds = actions.map((value) => decodeKeycode(value, keyboard.numbering).kind);
    if (kinds.includes('macro') || kinds.includes('tap-dance')) return undefined;
    return actions.map((value) => convertKeycode(value, keyboard.numbering, numbering)).join();
  });
}

/** The slot of `target` that does what the slot `index` of `source` does, if it has one. */
export function sameSlot(
  source: ReadyKeyboard,
  target: ReadyKeyboard,
  { kind, index }: { readonly kind: SlotKind; readonly index: number },
): number | undefined {
  const wanted = contentsOf(source, kind, target.numbering)[index];
  const held = contentsOf(target, kind, target.numbering);
  if (wanted === undefined || !held.includes(wanted)) return undefined;
  return held[index] === wanted ? index : held.indexOf(wanted);
}
