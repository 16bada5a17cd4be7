// The key that is held for a new layer. It goes on typing what it typed.
import { isBlank, KC_NO } from '../../keycodes';
import { targetsOf } from '../../keycodes/layer-paths';
import { indirectIn } from '../move/layers';
import type { Spot } from '../move/spots';
import { withHeldLayer } from '../move/ways';
import { type Base, COLUMNS, type Draft, isOrdinary } from './base';
import type { LayerKind } from './list';
import { recipeProblems as problems } from './problems';

const [ENTER, ESCAPE, BACKSPACE, TAB, SPACE] = [0x28, 0x29, 0x2a, 0x2b, 0x2c];
const [BACKSLASH, DELETE, MENU] = [0x31, 0x4c, 0x65];

/** Each kind has another first choice, so the order in which layers are added does not matter. */
const PREFERRED: Readonly<Record<LayerKind, readonly number[]>> = {
  navigation: [SPACE, ESCAPE, TAB, MENU, DELETE, BACKSPACE, ENTER, BACKSLASH],
  symbols: [ENTER, BACKSPACE, MENU, DELETE, BACKSLASH, ESCAPE, TAB, SPACE],
  numbers: [TAB, ESCAPE, MENU, DELETE, BACKSPACE, BACKSLASH, ENTER, SPACE],
};

const isUnderThumb = ({ row, column }: Spot): boolean => row > 2.5 && Math.abs(column - 4.5) < 4;

/**
 * Where every thumb key has two jobs already, a finger holds a key of the bottom row. It is of the
 * left hand for the layers that the right hand types on.
 */
function bottomRowChoices({ values, cells }: Base, kind: LayerKind): number[] {
  const columns = kind === 'symbols' ? [9, 8, 7] : [0, 1, 2, 3];
  return columns
    .flatMap((column) => cells[2 * COLUMNS + column] ?? [])
    .filter((at) => isOrdinary(values[at] ?? KC_NO));
}

/** The places of the keys that could be held, best first. */
export function holdChoices(base: Base, kind: LayerKind): number[] {
  const outer = outerChoices(base, kind);
  return outer.length > 0 ? outer : bottomRowChoices(base, kind);
}

function outerChoices({ values, cells, spots }: Base, kind: LayerKind): number[] {
  const order = PREFERRED[kind];
  const rankOf = (spot: Spot): number => {
    const value = values[spot.key.at] ?? KC_NO;
    if (!isBlank(value)) return order.indexOf(value);
    // A wide blank key is waiting to become the space bar.
    return isUnderThumb(spot) && spot.width < 2 ? order.length : -1;
  };
  const reach = (spot: Spot): number => Math.abs(spot.column - 4.4) + (isUnderThumb(spot) ? 0 : 10);
  return spots
    .filter(({ zone, key }) => (zone === 'main' || zone === 'middle') && !cells.includes(key.at))
    .filter((spot) => rankOf(spot) >= 0)
    .sort((one, other) => rankOf(one) - rankOf(other) || reach(one) - reach(other))
    .map(({ key }) => key.at);
}

/** The places of a base layer's keys that lead to `layer`. */
export function keysLeadingTo(draft: Draft, { values, spots }: Base, layer: number): number[] {
  const indirect = indirectIn(draft.layout);
  return spots
    .map(({ key }) => key.at)
    .filter((at) =>
      targetsOf(values[at] ?? KC_NO, draft.board.numbering, indirect).includes(layer),
    );
}

/** Makes a key lead to `layer` while it is held. */
export function addWayIn(draft: Draft, base: Base, layer: number, at: number | undefined): number {
  if (at === undefined)
    throw problems.error('recipe-no-hold-key', { layer: draft.mention(base.layer) });
  base.values[at] = withHeldLayer(base.values[at] ?? KC_NO, layer, draft.board.numbering);
  return at;
}
