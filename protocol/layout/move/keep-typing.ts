// Finds a place on some layer for each needed key that a move would take away, such as the digits.
import { isBlank, isModifier, KC_NO } from '../../keycodes';
import { targetsOf } from '../../keycodes/layer-paths';
import type { Draft } from './context';
import { hintOf, HINTS } from './hints';
import { indirectIn, isForTyping, isWritable, reachedFrom, shownOn, waysFrom } from './layers';
import { listKeys } from './names';
import { type PlacedKey, placedKeys } from './placed-keys';
import { moveProblems as problems } from './problems';
import { DIGITS, lostKeys, sentBy, typedOn } from './typing';
import { addWayIn, heldFrom, keyToHold } from './ways';

/** More than any distance on a keyboard. */
const NO_ROOM = 10_000;
/** These are typed between digits, with the layer still held, so they are covered last. */
const BETWEEN_DIGITS: readonly number[] = [HINTS.space, HINTS.enter, HINTS.backspace];
const COVERING_COST = 100;

/** Where the target had a key. One that came from a knob, a tap dance or a combo has no such place. */
interface Home {
  readonly layer: number;
  readonly key: PlacedKey;
}

/** Where the keys of a group would go on one layer. */
interface Fit {
  readonly layer: number;
  /** The key to hold, where none leads to the layer yet. */
  readonly way?: number;
  readonly places: ReadonlyMap<number, number>;
  /** How far the keys are from their old places, in all. */
  readonly cost: number;
}

/** `bases` are the layers that the keyboard can start on after the move. */
export function keepTyping(draft: Draft, bases: readonly number[]): void {
  const { move, after } = draft;
  const kept = new Map<number, number[]>();
  for (const base of bases) {
    const lost = lostKeys(move, base, after).flat();
    if (lost.length === 0) continue;
    placeLostKeys(draft, base, new Search(draft, base, bases));
    const typed = [...reachedFrom(base, after)].map((layer) => ({
      layer,
      sent: typedOn(after, [layer]),
    }));
    for (const key of lost) {
      const layer = typed.find(({ sent }) => sent.has(key))?.layer;
      if (layer !== undefined) kept.set(layer, [...(kept.get(layer) ?? []), key]);
    }
  }
  for (const [layer, values] of kept) {
    move.note(problems.problem('typing-kept', { layer, keys: listKeys(values, after.board) }));
  }
}

/**
 * A layer that gets a key to hold may have some of the lost keys on it. So those that were placed
 * before are taken off again, and placed anew if they are still lost.
 */
function placeLostKeys(draft: Draft, base: number, search: Search): void {
  const { move, after, keys } = draft;
  const untouched = keys.map((values) => [...values]);
  for (const group of lostKeys(move, base, after)) {
    const fit = search.bestFit(group);
    if (!fit) continue;
    if (fit.way !== undefined) keys.splice(0, keys.length, ...untouched);
    const values = keys[fit.layer] ?? [];
    for (const [key, at] of fit.places) values[at] = key;
    if (fit.way === undefined) continue;
    addWayIn(draft, base, fit.layer, fit.way);
    return placeLostKeys(draft, base, search);
  }
}

class Search {
  readonly #placed: readonly PlacedKey[];
  readonly #homes = new Map<number, Home>();

  constructor(
    private readonly draft: Draft,
    private readonly base: number,
    private readonly bases: readonly number[],
  ) {
    const { target } = draft.move;
    this.#placed = placedKeys(target.board, target.layout);
    for (const layer of reachedFrom(base, target)) {
      for (const key of this.#placed) {
        for (const sent of sentBy(target.layout.keys?.[layer]?.[key.at] ?? KC_NO, target.board)) {
          if (!this.#homes.has(sent)) this.#homes.set(sent, { layer, key });
        }
      }
    }
  }

  /**
   * An open layer, which a key can be held for already, comes first. A closed one needs a new key to
   * hold, or two keys at once. It is chosen only for more room, or to keep all ten digits in their places.
   */
  bestFit(group: readonly number[]): Fit | undefined {
    const { draft, base } = this;
    const home = this.#homes.get(group[0] ?? KC_NO)?.layer;
    const best = (fits: Fit[]): Fit | undefined =>
      fits
        .filter(({ places }) => places.size > 0)
        .sort((a, b) => a.cost - b.cost || Number(b.layer === home) - Number(a.layer === home))[0];
    const open = best(heldFrom(base, draft.after).map((layer) => this.#fit(group, layer)));
    const lacksRoom = !open || open.cost >= NO_ROOM;
    const isScattered = group.length === DIGITS.length && group[0] === DIGITS[0] && open?.cost;
    if (!lacksRoom && !isScattered) return open;
    const reached = reachedFrom(base, draft.after);
    const closed = best(
      this.#closedLayers().flatMap((layer) => {
        if (reached.has(layer)) return this.#fit(group, layer);
        const way = keyToHold(draft, base, layer);
        return way === undefined ? [] : this.#fit(group, layer, way);
      }),
    );
    const isBetter = closed && (lacksRoom ? closed.cost < (open?.cost ?? Infinity) : !closed.cost);
    return isBetter ? closed : open;
  }

  #closedLayers(): number[] {
    const { after, keys } = this.draft;
    const reached = waysFrom(this.base, after);
    return [...keys.keys()].filter(
      (layer) =>
        layer > this.base &&
        !reached.has(layer) &&
        !this.bases.includes(layer) &&
        !isForTyping(keys[layer], after.board),
    );
  }

  #fit(group: readonly number[], layer: number, way?: number): Fit {
    const values = this.draft.keys[layer] ?? [];
    const usable = this.#usableKeys().filter(({ at }) => at !== way);
    const free = new Set(
      isWritable(this.draft.move, layer) ? usable.filter(({ at }) => isBlank(values[at])) : [],
    );
    const places = new Map<number, number>();
    // A key whose old place is free gets it, before another takes that as the nearest.
    for (const key of group) {
      const home = this.#homes.get(key)?.key;
      const there = usable.find(({ at }) => values[at] === key);
      if (there) places.set(key, there.at);
      else if (home && free.delete(home)) places.set(key, home.at);
    }
    let cost = 0;
    for (const key of group.filter((each) => !places.has(each))) {
      const { x = 0, y = 0 } = this.#homes.get(key)?.key ?? {};
      const distance = (other: PlacedKey): number =>
        Math.hypot(other.x - x, other.y - y) +
        (BETWEEN_DIGITS.includes(hintOf(other.keycode)) ? COVERING_COST : 0);
      const [nearest] = [...free].sort((one, other) => distance(one) - distance(other));
      if (nearest && free.delete(nearest)) places.set(key, nearest.at);
      cost += nearest ? distance(nearest) : NO_ROOM;
    }
    return { layer, way, places, cost };
  }

  /** Modifiers and layer keys must go on working while the layer is held. */
  #usableKeys(): PlacedKey[] {
    const { after } = this.draft;
    const [shown, indirect] = [shownOn(this.base, after), indirectIn(after.layout)];
    return this.#placed.filter(({ at }) => {
      const value = shown[at] ?? KC_NO;
      const [sent = KC_NO] = sentBy(value, after.board);
      return !isModifier(sent) && targetsOf(value, after.board.numbering, indirect).length === 0;
    });
  }
}
