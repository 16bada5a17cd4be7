import * as z from 'zod/mini';
import { index, keyboardCommand } from '../../hub/command';
import type { Feature } from '../../hub/context';
import { LAYER_KINDS, RECIPES } from '../../layout/recipes/list';

const MAX_LAYERS = 32;
const layers = z.array(index).check(z.maxLength(MAX_LAYERS));
const shortText = z.string().check(z.maxLength(100));

const request = {
  recipe: z.enum(RECIPES),
  bases: z.optional(z.readonly(layers.check(z.minLength(1)))),
  shownLayer: z.optional(index),
  replace: z.optional(z.readonly(layers)),
  sharesFn: z.optional(z.boolean()),
  holdKeys: z.optional(z.partialRecord(z.enum(LAYER_KINDS), index)),
  names: z.optional(z.partialRecord(z.enum(LAYER_KINDS), shortText)),
  hostLayout: z.optional(shortText),
};

export const recipes = {
  commands: {
    'recipes.preview': keyboardCommand({
      summary: 'Says what a recipe would change, or why it cannot be used.',
      access: 'read',
      input: request,
      run: async (keyboard, input) => (await import('./run')).previewRecipe(keyboard, input),
    }),

    'recipes.apply': keyboardCommand({
      summary:
        "Carries a recipe out as one edit, if it still changes what the preview's `stamp` stands for.",
      access: 'write',
      input: { ...request, stamp: shortText },
      run: async (keyboard, input) =>
        (await import('./run')).applyRecipe(keyboard, input, input.stamp),
    }),
  },
} satisfies Feature;
