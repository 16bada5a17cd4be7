import {
  decodeKeycode,
  encodeKeycode,
  isBlank,
  KC_NO,
  type KeycodeParts,
  type Modifier,
  type Numbering,
} from '../../../protocol/keycodes';
import {
  isRight,
  positionOf,
  RIGHT_HAND,
  unpackModifiers,
} from '../../../protocol/keycodes/modifiers';
import { LEFT_CTRL, RIGHT_CTRL } from './chord';

export const MODES = ['tapHold', 'shortcut', 'oneShot'] as const;

/**
 * A keycode, broken into the builder's fields. Each mode ignores the fields that it does not show.
 */
export interface Fields {
  mode: (typeof MODES)[number];
  key: number | null;
  /** 0 to 3 for Ctrl, Shift, Alt and GUI. */
  mods: number[];
  isRightHand: boolean;
  layer: number | null;
}

export const BLANK: Fields = {
  mode: 'tapHold',
  key: null,
  mods: [],
  isRightHand: false,
  layer: null,
};

export function fieldsOf(value: number | undefined, numbering: Numbering): Fields {
  if (value === undefined || isBlank(value)) return BLANK;
  const parts = decodeKeycode(value, numbering);
  const mods = 'mods' in parts ? parts.mods : [];
  const chosen = {
    ...BLANK,
    key: 'key' in parts ? parts.key : null,
    mods: mods.map(positionOf),
    isRightHand: mods.some(isRight),
    layer: 'layer' in parts ? parts.layer : null,
  };
  const form = parts.kind === 'layer-action' ? parts.action : parts.kind;
  if (form === 'modified') return { ...chosen, mode: 'shortcut' };
  if (form === 'one-shot-mod' || form === 'OSL') return { ...chosen, mode: 'oneShot' };
  return ['mod-tap', 'layer-tap', 'layer-mod', 'MO'].includes(form)
    ? chosen
    : { ...BLANK, key: value };
}

/** Whether modifiers and a layer can be chosen together: only when a key is held and never tapped. */
export const takesBoth = ({ mode, key }: Fields): boolean => mode === 'tapHold' && key === null;

export type Built =
  | { readonly status: 'built'; readonly value: number }
  | { readonly status: 'incomplete' | 'too-much' };

/** Throws a KeywrightError when the choices do not fit in a keycode of this numbering. */
export function build(fields: Fields, numbering: Numbering): Built {
  const { mode, isRightHand } = fields;
  const key = mode === 'oneShot' ? null : fields.key;
  const layer = mode === 'shortcut' ? null : fields.layer;
  const mods: Modifier[] = unpackModifiers(
    fields.mods.reduce((field, position) => field | (1 << position), isRightHand ? RIGHT_HAND : 0),
  );
  const built = (parts: KeycodeParts): Built => ({
    status: 'built',
    value: encodeKeycode(parts, numbering),
  });

  if (layer !== null) {
    if (mods.length > 0)
      return takesBoth(fields) ? built({ kind: 'layer-mod', layer, mods }) : { status: 'too-much' };
    if (key !== null) return built({ kind: 'layer-tap', layer, key });
    return built({ kind: 'layer-action', action: mode === 'oneShot' ? 'OSL' : 'MO', layer });
  }
  const [first, second] = fields.mods;
  if (first === undefined)
    return key === null ? { status: 'incomplete' } : { status: 'built', value: key };
  if (mode === 'oneShot') return built({ kind: 'one-shot-mod', mods });
  if (key === null) {
    if (second !== undefined) return built({ kind: 'modified', mods, key: KC_NO });
    return { status: 'built', value: (isRightHand ? RIGHT_CTRL : LEFT_CTRL) + first };
  }
  if (mode === 'tapHold') return built({ kind: 'mod-tap', mods, key });
  // A symbol such as ! is a key with Shift already.
  const inner = decodeKeycode(key, numbering);
  return built(
    inner.kind === 'modified'
      ? { ...inner, mods: [...mods, ...inner.mods] }
      : { kind: 'modified', mods, key },
  );
}
