// What recipes there are, and what a client may choose. It is all that loads before one is used.

export const LETTER_RECIPES = [
  'colemak',
  'colemak-dh',
  'colemak-dh-angle',
  'dvorak',
  'workman',
  'qwerty',
] as const;
export const MODIFIER_RECIPES = [
  'home-row-mods',
  'caps-escape-control',
  'swap-mac-windows',
] as const;
export const LAYER_KINDS = ['navigation', 'symbols', 'numbers'] as const;
export const LAYER_RECIPES = [...LAYER_KINDS, 'navigation-symbols'] as const;
export const RECIPES = [...LETTER_RECIPES, ...MODIFIER_RECIPES, ...LAYER_RECIPES] as const;

export type LetterRecipe = (typeof LETTER_RECIPES)[number];
export type LayerKind = (typeof LAYER_KINDS)[number];
export type Recipe = (typeof RECIPES)[number];

export interface RecipeRequest {
  readonly recipe: Recipe;
  /** The layers for typing that it changes. By default both systems', or else the one that is shown. */
  readonly bases?: readonly number[];
  readonly shownLayer?: number;
  /** Layers in use that a new layer may replace. */
  readonly replace?: readonly number[];
  /** A new layer's keys go on free keys of the Fn layer, in place of a layer of their own. */
  readonly sharesFn?: boolean;
  /** The key to hold for a new layer, as row × columns + column. */
  readonly holdKeys?: Readonly<Partial<Record<LayerKind, number>>>;
  /** What new layers are called, in the user's language. */
  readonly names?: Readonly<Partial<Record<LayerKind, string>>>;
  /** The id of the computer's layout; US by default. */
  readonly hostLayout?: string;
}

/** A way to make room for new layers. Its members go into the next request. */
export type Room = Pick<RecipeRequest, 'bases' | 'replace' | 'sharesFn'>;
