import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { layersOf, pathsOf } from '../../../protocol/features/layers/paths';
import { KC_NO, KC_TRNS } from '../../../protocol/keycodes';
import { makesDefault } from '../../../protocol/keycodes/layer-paths';
import { systemLayers } from '../../../protocol/layout/systems/layers';
import { type Clip, type ClipKey, keycodesIn, listNames, modelOf } from './clip';
import { numberOn } from './convert';
import { type Content, type Place, type Writes, writesOf } from './places';
import { clipboardProblems } from './problems';
import { layShape } from './shape';

export interface Paste {
  readonly writes: Writes;
  readonly targets: readonly Place[];
  /** A knob's press or turns went to a place that does not have them. */
  readonly isPartial: boolean;
}

type Pair = readonly [Place, ClipKey];

const canTake = ([place, { press, turns }]: Pair): boolean =>
  Boolean((place.hasPress && press) || (place.encoder !== undefined && turns));

const takesAll = ([place, { press, turns }]: Pair): boolean =>
  (!press || place.hasPress) && (!turns || place.encoder !== undefined);

/** Each copied key with the place that it came from; undefined on a keyboard that lacks one. */
export function samePlaces(
  clip: Clip,
  keyboard: ReadyKeyboard,
  places: readonly Place[],
): Pair[] | undefined {
  const pairs = clip.keys.flatMap((key): Pair[] => {
    const place = places.find(({ id }) => id === key.id);
    return place ? [[place, key]] : [];
  });
  return clip.model === modelOf(keyboard) && pairs.length === clip.keys.length ? pairs : undefined;
}

function pairsOf(
  clip: Clip,
  keyboard: ReadyKeyboard,
  places: readonly Place[],
  selected: readonly Place[],
): readonly Pair[] {
  const [anchor] = selected;
  const [key, second] = clip.keys;
  if (anchor && key && !second) {
    const pairs = selected.map((place): Pair => [place, key]).filter(canTake);
    if (pairs.length === 0) throw clipboardProblems.error(key.press ? 'no-press' : 'only-turns');
    return pairs;
  }

  const first = listNames(key ? keycodesIn(key).slice(0, 1) : []);
  const same = !anchor || anchor.id === key?.id ? samePlaces(clip, keyboard, places) : undefined;
  if (same) return same;
  if (!anchor) throw clipboardProblems.error('no-same-places', { first });

  const pairs = [...layShape(clip.keys, anchor, places)]
    .map(([from, to]): Pair => [to, from])
    .filter(canTake);
  const lost = clip.keys.filter((each) => !pairs.some(([, placed]) => placed === each));
  if (lost.length === 0) return pairs;
  throw clipboardProblems.error('no-room', { first, keys: listNames(lost.flatMap(keycodesIn)) });
}

/**
 * One copied key fills the selection. Several keep their shape, with the first of them on the first
 * selected key. Without a selection, the keys go to the places that they came from.
 */
export function planPaste(
  clip: Clip,
  keyboard: ReadyKeyboard,
  places: readonly Place[],
  selected: readonly Place[],
  source?: ReadyKeyboard,
): Paste {
  const pairs = pairsOf(clip, keyboard, places, selected);
  const contents = pairs.map(([place, { press, turns }]): [Place, Content] => [
    place,
    {
      press: press && place.hasPress ? numberOn(keyboard, clip, press, source) : undefined,
      turns:
        place.encoder === undefined
          ? []
          : turns?.map((turn) => numberOn(keyboard, clip, turn, source)),
    },
  ]);
  const targets = pairs.map(([place]) => place);
  return { writes: writesOf(contents), targets, isPartial: !pairs.every(takesAll) };
}

/** Whether the layer is one to type on: the first, one that a switch chooses, or a default layer. */
export function isBaseLayer(keyboard: ReadyKeyboard, layer: number): boolean {
  const systems = Object.values(systemLayers(keyboard, keyboard.keymap) ?? {});
  const bases = [0, ...(pathsOf(keyboard)?.bases ?? []), ...systems.map(([base]) => base)];
  const leadsHere = (value: number): boolean => makesDefault(value, layer, keyboard.numbering);
  return bases.includes(layer) || [...new Set(layersOf(keyboard)?.flat())].some(leadsHere);
}

/** A base layer has nothing below it to show through. */
export const blankOf = (isBase: boolean): number => (isBase ? KC_NO : KC_TRNS);

export function planClear(selected: readonly Place[], isBase: boolean): Writes {
  const blank = blankOf(isBase);
  return writesOf(selected.map((place) => [place, { press: blank, turns: [blank, blank] }]));
}
