import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { convertKeycode, decodeKeycode, encodeKeycode } from '../../../protocol/keycodes';
import { findMakersKey } from '../../../protocol/layout/move/names';
import { lacksMacros } from '../../keycodes/use-keycodes';
import { type Clip, type ClipKeycode, keycodesIn, listNames, modelOf } from './clip';
import { clipboardProblems } from './problems';
import { sameSlot } from './slots';

type Cause =
  'no-keycode' | 'maker-key' | 'no-layer' | 'no-macro' | 'no-dance' | 'other-slot' | 'slot-unknown';

function convert(
  keycode: ClipKeycode,
  clip: Clip,
  target: ReadyKeyboard,
  source?: ReadyKeyboard,
): number | Cause {
  const { value, spellings } = keycode;
  const isSameModel = clip.model === modelOf(target);
  if (isSameModel && clip.keyboard === target.id && clip.numbering === target.numbering)
    return value;
  if (spellings && !isSameModel) return findMakersKey(spellings, target) ?? 'maker-key';

  const { layerCount, macros, capabilities } = target;
  const parts = decodeKeycode(value, clip.numbering);
  if ('layer' in parts && parts.layer >= layerCount) return 'no-layer';
  const hasSlot =
    parts.kind === 'macro' || (parts.kind === 'tap-dance' && capabilities.entries?.tapDances);
  if (hasSlot && source && 'index' in parts) {
    const kind = parts.kind === 'macro' ? 'macro' : 'tap-dance';
    const index = sameSlot(source, target, { kind, index: parts.index });
    if (index !== undefined) return encodeKeycode({ kind, index }, target.numbering);
  }
  if (parts.kind === 'macro') {
    // Macros that are kept secret cannot be counted.
    const count = macros?.status === 'ready' ? macros.value.macros.length : Infinity;
    if (lacksMacros(target) || parts.index >= count) return 'no-macro';
  }
  // Without a list of them, tap dances are built into one model's firmware.
  const dances = capabilities.entries?.tapDances ?? (isSameModel ? Infinity : 0);
  if (parts.kind === 'tap-dance' && parts.index >= dances) return 'no-dance';
  if (hasSlot && clip.keyboard !== target.id) return source ? 'other-slot' : 'slot-unknown';
  return convertKeycode(value, clip.numbering, target.numbering) ?? 'no-keycode';
}

/**
 * Gives a copied keycode's number on `target`. If it has none there, this throws an error that
 * names all the copied keys that fail for the same reason.
 * `source` is the keyboard that it was copied from, while that is connected.
 */
export function numberOn(
  target: ReadyKeyboard,
  clip: Clip,
  keycode: ClipKeycode,
  source?: ReadyKeyboard,
): number {
  const result = convert(keycode, clip, target, source);
  if (typeof result === 'number') return result;
  const lost = clip.keys
    .flatMap(keycodesIn)
    .filter((each) => convert(each, clip, target, source) === result);
  throw clipboardProblems.error(result, { name: target.name, keys: listNames(lost) });
}
