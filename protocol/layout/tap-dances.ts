import { decodeKeycode, encodeKeycode, KC_NO, type Numbering } from '../keycodes';
import { rowColOf } from '../row-col';
import {
  BLANK,
  type Entries,
  ENTRY_KINDS,
  type EntryKind,
  isUnused,
  keycodesIn,
  type TapDance,
} from './entries';
import type { Layout } from './layout';
import type { KeyPosition, Turn } from './places';

/** The limit of Vial's own program. */
export const MAX_TERM_MS = 10_000;

export const danceKeycode = (index: number, numbering: Numbering): number =>
  encodeKeycode({ kind: 'tap-dance', index }, numbering);

/** The slot that a keycode names, if it is a tap dance's. */
export function danceIndexOf(keycode: number, numbering: Numbering): number | undefined {
  const parts = decodeKeycode(keycode, numbering);
  return parts.kind === 'tap-dance' ? parts.index : undefined;
}

/** An unused slot has the keyboard's own tapping term, and the last is the least likely touched. */
export function freshDance(slots: readonly TapDance[]): TapDance {
  const unused = slots.filter((dance) => isUnused('tapDances', dance) && dance.termMs > 0);
  return unused.at(-1) ?? BLANK.tapDances;
}

/** The start of a tap dance for a key that sends `present`, which a tap is to go on sending. */
export function danceFor(
  slots: readonly TapDance[],
  present: number,
  numbering: Numbering,
): TapDance {
  // A transparent key may show another tap dance.
  const shown = danceIndexOf(present, numbering);
  return {
    ...freshDance(slots),
    tap: shown === undefined ? present : (slots[shown]?.tap ?? KC_NO),
  };
}

/** A place that holds a keycode. */
export type Use =
  | ({ readonly part: 'keys' } & KeyPosition)
  | ({ readonly part: 'encoders' } & Turn)
  | { readonly part: EntryKind; readonly index: number };

/** Each key, knob and entry of a layout that holds `keycode`. */
export function usesOf(layout: Layout, cols: number, keycode: number): Use[] {
  const placesIn = (values: readonly number[]): number[] =>
    values.flatMap((value, at) => (value === keycode ? at : []));
  const keys = (layout.keys ?? []).flatMap((values, layer) =>
    placesIn(values).map((at): Use => ({
      part: 'keys',
      layer,
      ...rowColOf(at, cols),
    })),
  );
  const turns = (layout.encoders ?? []).flatMap((layers, encoder) =>
    layers.flatMap((pair, layer) =>
      placesIn(pair).map((at): Use => ({ part: 'encoders', layer, encoder, clockwise: at === 1 })),
    ),
  );
  const entries = ENTRY_KINDS.flatMap((part) => {
    const slots: readonly Entries[EntryKind][] = layout[part] ?? [];
    return slots.flatMap((entry, index) =>
      keycodesIn(part, entry).includes(keycode) ? { part, index } : [],
    );
  });
  return [...keys, ...turns, ...entries];
}
