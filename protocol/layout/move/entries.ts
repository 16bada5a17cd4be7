import { KC_NO } from '../../keycodes';
import { type Problem, withCause } from '../../problem';
import { keysOf } from '../combos';
import {
  BLANK,
  type Entries,
  type EntryKind,
  entryOf,
  fieldsOf,
  isUnused,
  type TapDance,
  valuesOf,
} from '../entries';
import { ALL_LAYERS, OVERRIDE_LAYERS } from '../key-rules';
import type { Layout } from '../layout';
import { entryProblems, leftOut } from '../problems';
import type { Move } from './context';
import type { KeycodeCarrier } from './keycodes';
import { actingLayers } from './layers';
import { moveProblems as problems } from './problems';

type Rule = Exclude<EntryKind, 'tapDances'>;

const at = (kind: EntryKind, index: number, what: Problem): Problem =>
  withCause(entryProblems.problem(`at-${kind}`, { index }), what);

/** A key override names its layers by their bits. */
function moveMask(mask: number, { layers }: Move): number {
  if (mask === ALL_LAYERS) return mask;
  const bit = (layer: number): number => (layer < OVERRIDE_LAYERS ? 1 << layer : 0);
  const cleared = [...layers].reduce((rest, [from, to]) => rest & ~bit(from) & ~bit(to), mask);
  return [...layers].reduce((all, [from, to]) => (mask & bit(from) ? all | bit(to) : all), cleared);
}

/** A keycode that cannot come along is undefined. */
function moveValues<Kind extends EntryKind>(
  move: Move,
  carrier: KeycodeCarrier,
  kind: Kind,
  entry: Entries[Kind],
): (number | undefined)[] {
  const fields = fieldsOf(kind);
  return valuesOf(kind, entry).map((value, field) => {
    if (fields[field]?.type === 'keycode') return carrier.carry(value);
    return fields[field]?.name === 'layers' ? moveMask(value, move) : value;
  });
}

/** Tap dances keep their slots, since keys name them. `played` are the slots that the source's do. */
export function moveDances(
  move: Move,
  carrier: KeycodeCarrier,
  played: ReadonlySet<number>,
): TapDance[] | undefined {
  const [given = [], held = []] = [move.source, move.target].map(({ layout }) => layout.tapDances);
  const slots = held.length;
  for (const [index, dance] of given.entries()) {
    if (index < slots || isUnused('tapDances', dance)) continue;
    move.note(
      entryProblems.problem(slots > 0 ? 'surplus-tapDances' : 'no-tapDances', { index, slots }),
    );
  }
  if (slots === 0) return undefined;
  return held.map((own, index) => {
    const dance = given[index];
    if (!dance || (isUnused('tapDances', dance) && !played.has(index))) return own;
    const values = moveValues(move, carrier, 'tapDances', dance).map((value = KC_NO) => value);
    return entryOf('tapDances', values);
  });
}

/** A source that has rules of this kind replaces all the target's, with which they could clash. */
export function moveRules<Kind extends Rule>(
  move: Move,
  carrier: KeycodeCarrier,
  kind: Kind,
): Entries[Kind][] | undefined {
  const [given = [], held = []] = [move.source, move.target].map(
    ({ layout }) => layout[kind] as readonly Entries[Kind][] | undefined,
  );
  const slots = held.length;
  const used = [...given.entries()].filter(([, entry]) => !isUnused(kind, entry));
  if (used.length === 0) return undefined;
  if (slots === 0) return void move.note(entryProblems.problem(`no-${kind}`));
  const moved = used.flatMap(([index, entry]) => {
    const values = moveValues(move, carrier, kind, entry);
    if (values.every((value) => value !== undefined))
      return { index, entry: entryOf(kind, values) };
    move.note(leftOut(at(kind, index, problems.problem('entry-unfit'))));
    return [];
  });
  for (const { index } of moved.slice(slots)) {
    move.note(entryProblems.problem(`surplus-${kind}`, { index, slots }));
  }
  const closesUp = moved.some(({ index }) => index >= slots);
  return held.map((own, slot) => {
    const found = closesUp ? moved[slot] : moved.find(({ index }) => index === slot);
    return found?.entry ?? (isUnused(kind, own) ? own : BLANK[kind]);
  });
}

/** A combo names keycodes, so it stops working when one of its keys finds no place. */
export function warnOfCombos({ target: { board }, note }: Move, layout: Layout): void {
  const present = new Set(actingLayers({ board, layout }).flat());
  for (const [index, combo] of (layout.combos ?? []).entries()) {
    if (keysOf(combo).every((key) => present.has(key))) continue;
    note(at('combos', index, problems.problem('combo-keyless')));
  }
}
