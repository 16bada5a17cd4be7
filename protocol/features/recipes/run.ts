// This file and the recipes themselves load when the first one is asked for.
import { crcOf } from '../../formats/xz/crc';
import { HOST_LAYOUT_NAMES } from '../../host-layouts/names';
import type { Keyboard } from '../../hub/context';
import type { Change } from '../../layout/change';
import { diffLayouts } from '../../layout/diff';
import type { EncoderMap, Layers, Layout } from '../../layout/layout';
import type { Names } from '../../layout/names';
import type { RecipeRequest } from '../../layout/recipes/list';
import { planRecipe, type RecipePlan } from '../../layout/recipes/plan';
import { recipeProblems as problems } from '../../layout/recipes/problems';
import { KeywrightError } from '../../problem';
import { knownOrRead } from '../backups/history/recorder';
import { planFromKnown } from '../backups/planning';
import { editLayout } from '../layers/edit-layout';
import { namesOn, planRenames } from '../names/rename';

/** A recipe as it would be on the keyboard. It holds no macro, so it needs no right to secrets. */
export interface RecipePreview extends Omit<RecipePlan, 'wanted' | 'renames'> {
  readonly before: Layers;
  readonly keymap: Layers;
  readonly encoders?: EncoderMap;
  readonly names: Names;
  readonly changeCount: number;
  /** Stands for exactly these changes, with what they replace. */
  readonly stamp: string;
}

interface Stamped extends RecipePlan {
  readonly changes: readonly Change[];
  readonly stamp: string;
}

function plan(keyboard: Keyboard, current: Layout, request: RecipeRequest): Stamped {
  const { hostLayout: id = 'us' } = request;
  if (!Object.hasOwn(HOST_LAYOUT_NAMES, id)) throw problems.error('recipe-unknown-host', { id });
  const board = keyboard.state;
  const planned = planRecipe({ board, layout: { ...current, names: namesOn(keyboard) } }, request);
  const { renames } = planned;
  const changes = diffLayouts(board, current, planned.wanted);
  const replaced = renames.map(({ index }) => namesOn(keyboard).layers[index]);
  const text = JSON.stringify([changes, renames, replaced]);
  const stamp = crcOf(new TextEncoder().encode(text), 8).join('.');
  return { ...planned, changes, stamp };
}

export async function previewRecipe(
  keyboard: Keyboard,
  request: RecipeRequest,
): Promise<RecipePreview> {
  const current = await knownOrRead(keyboard);
  const { wanted, renames, changes, ...rest } = plan(keyboard, current, request);
  return {
    ...rest,
    before: current.keys ?? [],
    keymap: wanted.keys ?? [],
    encoders: wanted.encoders,
    names: wanted.names ?? namesOn(keyboard),
    changeCount: changes.length,
  };
}

/** The layers to be written are read again first, since another program may have changed them. */
export async function applyRecipe(
  keyboard: Keyboard,
  request: RecipeRequest,
  stamp: string,
): Promise<void> {
  const { current } = await planFromKnown(keyboard, (held) => plan(keyboard, held, request));
  const planned = plan(keyboard, current, request);
  if (planned.refusal) throw new KeywrightError(planned.refusal);
  if (planned.stamp !== stamp)
    throw problems.error('recipe-outdated', { name: keyboard.state.name });
  const renaming = await planRenames(keyboard, planned.renames);
  const subject = { type: 'recipe', recipe: request.recipe } as const;
  await editLayout(keyboard, current, planned.wanted, renaming, subject);
}
