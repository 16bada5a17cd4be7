import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { convertKeycode, decodeKeycode } from '../../../protocol/keycodes';
import { findMakersKey } from '../../../protocol/layout/move/names';
import { lacksMacros } from '../../keycodes/use-keycodes';
import { type Clip, type ClipKeycode, keycodesIn, listNames, modelOf } from './clip';
import { clipboardProblems } from './problems';

type Cause = 'no-keycode' | 'maker-key' | 'no-layer' | 'no-macro' | 'no-dance';

function convert(keycode: ClipKeycode, clip: Clip, target: ReadyKeyboard): number | Cause {
  const { value, spellings } = keycode;
  const isSameModel = clip.model === modelOf(target);
  if (isSameModel && clip.keyboard === target.id && clip.numbering === target.numbering)
    return value;
  if (spellings && !isSameModel) return findMakersKey(spellings, target) ?? 'maker-key';

  const { layerCount, macros, capabilities } = target;
  const parts = decodeKeycode(value, clip.numbering);
  if ('layer' in parts && parts.layer >= layerCount) return 'no-layer';
  if (parts.kind === 'macro') {
    // Macros that are kept secret cannot be counted.
    const count = macros?.status === 'ready' ? macros.value.macros.length : Infinity;
    if (lacksMacros(target) || parts.index >= count) return 'no-macro';
  }
  // Without a list of them, tap dances are built into one model's firmware.
  const dances = capabilities.entries?.tapDances ?? (isSameModel ? Infinity : 0);
  if (parts.kind === 'tap-dance' && parts.index >= dances) return 'no-dance';
  return convertKeycode(value, clip.numbering, target.numbering) ?? 'no-keycode';
}

/** Gives a copied keycode's number on `target`. It throws where that has none, and names its like. */
export function numberOn(target: ReadyKeyboard, clip: Clip, keycode: ClipKeycode): number {
  const result = convert(keycode, clip, target);
  if (typeof result === 'number') return result;
  const lost = clip.keys
    .flatMap(keycodesIn)
    .filter((each) => convert(each, clip, target) === result);
  throw clipboardProblems.error(result, { name: target.name, keys: listNames(lost) });
}

/** Whether a copied key plays a macro or a tap dance, which stay behind on their keyboard. */
export function leavesSlotsBehind(clip: Clip, target: ReadyKeyboard): boolean {
  const kinds = clip.keys
    .flatMap(keycodesIn)
    .map(({ value }) => decodeKeycode(value, clip.numbering).kind);
  return clip.keyboard !== target.id && (kinds.includes('macro') || kinds.includes('tap-dance'));
}
