import { hostLayoutOf } from '../../host-layouts/layout';
import { KC_TRNS } from '../../keycodes';
import { KeywrightError, type Problem } from '../../problem';
import type { EncoderMap, Layout } from '../layout';
import type { Side } from '../move/context';
import { actingLayers, isForTyping, waysFrom } from '../move/layers';
import { NO_NAMES, withRenames } from '../names';
import { systemLayerNames, systemLayers, systemOf } from '../systems/layers';
import { type Base, type Draft, findBase } from './base';
import { type AddedLayers, addLayers } from './layers';
import { arrangeLetters } from './letters';
import type { RecipeRequest } from './list';
import { addHomeRowMods, makeCapsEscapeControl, swapMacWindows } from './modifiers';
import { recipeProblems as problems } from './problems';
import { followCombos, noteLosses } from './side-effects';

export interface RecipePlan extends AddedLayers {
  /** The layout afterwards. With a refusal it is the layout as it is. */
  readonly wanted: Layout;
  /** The layers for typing, and those of them that the recipe works on. */
  readonly typingLayers: readonly number[];
  readonly bases: readonly number[];
  readonly notes: readonly Problem[];
}

const NO_LAYERS: AddedLayers = { ways: [], renames: [], made: [], rooms: [] };

function typingLayersOf(side: Side): number[] {
  const systems = systemLayers(side.board, side.layout.keys);
  const found = actingLayers(side).flatMap((values, layer) => {
    const isSystems = layer === systems?.mac[0] || layer === systems?.windows[0];
    return isSystems || isForTyping(values, side.board) ? layer : [];
  });
  return found.length > 0 ? found : [0];
}

function defaultBases(
  side: Side,
  typing: number[],
  { recipe, shownLayer = 0 }: RecipeRequest,
): number[] {
  const systems = systemLayers(side.board, side.layout.keys);
  if (!systems) return typing.includes(shownLayer) ? [shownLayer] : typing.slice(0, 1);
  // Swapping the modifiers of both systems would make both wrong.
  if (recipe === 'swap-mac-windows')
    return systems[systemOf(systems, shownLayer) ?? 'mac'].slice(0, 1);
  return [...systems.mac.slice(0, 1), ...systems.windows.slice(0, 1)];
}

/** A layer that neither a key nor the switch leads to, as a move may leave one, is not in use. */
function layersInUse(side: Side, bases: readonly number[]): number[] {
  const systems = Object.values(systemLayers(side.board, side.layout.keys) ?? {}).flat();
  return [0, ...bases, ...systems].flatMap((base) => [...waysFrom(base, side).keys()]);
}

function carryOut(draft: Draft, bases: readonly Base[], request: RecipeRequest): AddedLayers {
  const { recipe } = request;
  switch (recipe) {
    case 'navigation':
    case 'symbols':
    case 'numbers':
      return addLayers(draft, bases, [recipe], request);
    case 'navigation-symbols':
      return addLayers(draft, bases, ['navigation', 'symbols'], request);
    default:
      for (const base of bases) {
        if (recipe === 'home-row-mods') addHomeRowMods(draft, base);
        else if (recipe === 'caps-escape-control') makeCapsEscapeControl(draft, base);
        else if (recipe === 'swap-mac-windows') swapMacWindows(draft, base);
        else arrangeLetters(draft, base, recipe);
      }
      return NO_LAYERS;
  }
}

/** The knobs go on working while a new layer is held. */
const withClearKnobs = (encoders: EncoderMap, made: readonly number[]): EncoderMap =>
  encoders.map((knob) =>
    knob.map((turns, layer) => (made.includes(layer) ? [KC_TRNS, KC_TRNS] : turns)),
  );

/** Works a recipe out for a keyboard that holds this layout. It needs no keyboard. */
export function planRecipe(side: Side, request: RecipeRequest): RecipePlan {
  const { board, layout } = side;
  const typingLayers = typingLayersOf(side);
  const chosen = request.bases ?? defaultBases(side, typingLayers, request);
  const bases = [...new Set(chosen)].sort((one, other) => one - other);
  const unchanged = { ...NO_LAYERS, wanted: layout, typingLayers, bases, notes: [] };

  const systemNames = systemLayerNames(systemLayers(board, layout.keys));
  const notes = new Map<string, Problem>();
  const draft: Draft = {
    ...side,
    keys: (layout.keys ?? []).map((values) => [...values]),
    host: hostLayoutOf(request.hostLayout ?? 'us'),
    mention: (layer) => layout.names?.layers[layer] || systemNames[layer] || layer,
    note: (problem) => void notes.set(problem.message, problem),
  };
  try {
    const stranger = bases.find((layer) => !typingLayers.includes(layer));
    if (stranger !== undefined)
      throw problems.error('recipe-bad-base', { layer: draft.mention(stranger) });
    const added = carryOut(
      draft,
      bases.map((layer) => findBase(draft, layer)),
      request,
    );
    if (added.refusal) return { ...unchanged, ...added };
    const inUse = layersInUse(side, bases);
    const combos = followCombos(
      draft,
      typingLayers.filter((layer) => inUse.includes(layer) && !added.made.includes(layer)),
    );
    noteLosses(draft, bases, added.made);
    const encoders = layout.encoders && withClearKnobs(layout.encoders, added.made);
    const names = withRenames(layout.names ?? NO_NAMES, added.renames);
    const wanted = { ...layout, keys: draft.keys, encoders, combos, names };
    return { ...unchanged, ...added, wanted, notes: [...notes.values()] };
  } catch (error) {
    if (error instanceof KeywrightError) return { ...unchanged, refusal: error.problem };
    throw error;
  }
}
