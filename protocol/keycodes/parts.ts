import type { Modifier } from './modifiers';

/** The same in every numbering. */
export const KC_NO = 0;
export const KC_TRNS = 1;

export const LAYER_ACTIONS = ['MO', 'TG', 'TO', 'TT', 'OSL', 'DF', 'PDF'] as const;

export type LayerAction = (typeof LAYER_ACTIONS)[number];

/** Each `key` is a one-byte keycode in the same numbering. */
interface Fields {
  plain: { name: string };
  modified: { mods: readonly Modifier[]; key: number };
  'mod-tap': { mods: readonly Modifier[]; key: number };
  'layer-tap': { layer: number; key: number };
  'layer-mod': { layer: number; mods: readonly Modifier[] };
  'one-shot-mod': { mods: readonly Modifier[] };
  'layer-action': { action: LayerAction; layer: number };
  'swap-hands': { key: number };
  'tap-dance': { index: number };
  macro: { index: number };
  custom: { index: number };
  unicode: { value: number };
  unknown: { value: number };
}

export type KeycodeKind = keyof Fields;

/** A keycode taken apart. */
export type KeycodeParts<Kind extends KeycodeKind = KeycodeKind> = {
  [K in Kind]: { readonly kind: K } & Readonly<Fields[K]>;
}[Kind];
