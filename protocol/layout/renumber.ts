// Layer keys name layers by number, so they must follow when two layers change places.
import { decodeKeycode, encodeIfItFits, formatKeycode, parseKeycode } from '../keycodes';
import { TRI_LAYER } from '../keycodes/layer-paths';
import { namesOf } from '../keycodes/names';
import { decodeActions, encodeSteps } from '../macros/bytes';
import { macroFormatOf } from '../macros/format';
import { KeywrightError, type Problem, withCause } from '../problem';
import { type Actuation, byPlace } from './actuation';
import { type Board, positionOf } from './board';
import { type Entries, entryOf, type EntryKind, fieldsOf, isUnused, valuesOf } from './entries';
import { OVERRIDE_LAYERS } from './key-rules';
import type { Layout } from './layout';
import { withRenames } from './names';
import { renumberProblems as problems } from './problems';

/** Two layers that change places. */
export type LayerPair = readonly [number, number];

/** The number that a layer has after the swap. */
export const afterSwap = ([one, other]: LayerPair, layer: number): number =>
  layer === one ? other : layer === other ? one : layer;

/** The keycode that leads to the same keys after the swap. `place` says where it is, for a refusal. */
type Renumber = (value: number, place: () => Problem) => number;

const refusal = (problem: Problem, place: Problem): KeywrightError =>
  new KeywrightError(withCause(problem, place));

function renumbererFor({ numbering }: Board, pair: LayerPair): Renumber {
  return (value, place) => {
    const own = TRI_LAYER.keys.indexOf(namesOf(numbering).byValue.get(value)?.name ?? '') + 1;
    if (own > 0) {
      const twin = TRI_LAYER.keys[afterSwap(pair, own) - 1];
      if (twin && !pair.includes(TRI_LAYER.layer)) return parseKeycode(twin, numbering);
      const key = formatKeycode(value, numbering);
      throw refusal(problems.problem('swap-fixed-key', { key, layer: own }), place());
    }
    const parts = decodeKeycode(value, numbering);
    if (!('layer' in parts) || !pair.includes(parts.layer)) return value;
    const layer = afterSwap(pair, parts.layer);
    const renumbered = encodeIfItFits({ ...parts, layer }, numbering);
    if (renumbered !== undefined) return renumbered;
    const key = formatKeycode(value, numbering);
    throw refusal(problems.problem('swap-key-unfit', { key, layer }), place());
  };
}

function renumberEntries<Kind extends EntryKind>(
  kind: Kind,
  entries: readonly Entries[Kind][] | undefined,
  renumber: Renumber,
): Entries[Kind][] | undefined {
  const fields = fieldsOf(kind);
  return entries?.map((entry, index) => {
    const place = (): Problem => problems.problem(`swap-in-${kind}`, { index });
    const values = valuesOf(kind, entry).map((value, at) =>
      fields[at]?.type === 'keycode' ? renumber(value, place) : value,
    );
    return entryOf(kind, values);
  });
}

function renumberMask(mask: number, pair: LayerPair, index: number): number {
  let renumbered = 0;
  for (let layer = 0; layer < OVERRIDE_LAYERS; layer++) {
    if (!(mask & (1 << layer))) continue;
    const to = afterSwap(pair, layer);
    if (to >= OVERRIDE_LAYERS) throw problems.error('swap-override-unfit', { index, layer: to });
    renumbered |= 1 << to;
  }
  return renumbered;
}

/** Only Vial's macros have room for a layer key. One without any keeps its very bytes. */
function renumberMacro(bytes: Uint8Array, index: number, board: Board, to: Renumber): Uint8Array {
  const format = macroFormatOf(board);
  const { steps = [] } = decodeActions(bytes, format, { anyText: true });
  const place = (): Problem => problems.problem('swap-in-macro', { index });
  const renumbered = steps.map((step) => {
    if (!('key' in step)) return step;
    const key = to(step.key, place);
    return key === step.key ? step : { ...step, key };
  });
  const isSame = renumbered.every((step, at) => step === steps[at]);
  return isSame ? bytes : encodeSteps(renumbered, format, { anyText: true });
}

function renumberActuation(actuation: Actuation, pair: LayerPair, renumber: Renumber): Actuation {
  const dks = actuation.dks.map((entry) => {
    const { layer, row, col } = entry;
    const place = (): Problem => problems.problem('swap-in-dks', { layer, row, col });
    const actions = entry.actions.map((it) => ({ ...it, key: renumber(it.key, place) }));
    return { ...entry, layer: afterSwap(pair, layer), actions };
  });
  return { ...actuation, dks: dks.sort(byPlace) };
}

/**
 * The layout with two layers in each other's place, and all that names either of them renumbered.
 * It throws, and names the key, where one cannot take its new number.
 */
export function swapLayers(board: Board, layout: Layout, pair: LayerPair): Layout {
  const renumber = renumbererFor(board, pair);
  const swapped = <Item>(layers: readonly Item[]): Item[] =>
    layers.map((held, layer) => layers[afterSwap(pair, layer)] ?? held);
  const { macros, actuation, names } = layout;

  const keys = layout.keys?.map((values, layer) =>
    values.map((value, at) =>
      renumber(value, () => problems.problem('swap-at-key', { ...positionOf(board, layer, at) })),
    ),
  );
  const encoders = layout.encoders?.map((layers, encoder) =>
    layers.map(([left, right], layer) => {
      const place = (): Problem => problems.problem('swap-at-knob', { encoder, layer });
      return [renumber(left, place), renumber(right, place)] as const;
    }),
  );
  const overrides = renumberEntries('keyOverrides', layout.keyOverrides, renumber);
  return {
    ...layout,
    keys: keys && swapped(keys),
    encoders: encoders?.map(swapped),
    macros: macros && {
      ...macros,
      macros: macros.macros.map((bytes, index) => renumberMacro(bytes, index, board, renumber)),
    },
    actuation: actuation && renumberActuation(actuation, pair, renumber),
    tapDances: renumberEntries('tapDances', layout.tapDances, renumber),
    combos: renumberEntries('combos', layout.combos, renumber),
    keyOverrides: overrides?.map((override, index) =>
      isUnused('keyOverrides', override)
        ? override
        : { ...override, layers: renumberMask(override.layers, pair, index) },
    ),
    altRepeatKeys: renumberEntries('altRepeatKeys', layout.altRepeatKeys, renumber),
    names:
      names &&
      withRenames(
        names,
        pair.map((index) => ({
          kind: 'layers',
          index,
          name: names.layers[afterSwap(pair, index)] ?? '',
        })),
      ),
  };
}
