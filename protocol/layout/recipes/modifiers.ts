import {
  decodeKeycode,
  encodeKeycode,
  isBlank,
  KC_NO,
  macNamesOf,
  type Modifier,
} from '../../keycodes';
import { Key } from '../../macros/keystrokes';
import type { Board } from '../board';
import { placesOf } from '../move/layers';
import { findMakersKey, listKeys, standardKeyFor } from '../move/names';
import { type Base, COLUMNS, type Draft, isOrdinary, keyNear, splitHold } from './base';
import { recipeProblems as problems } from './problems';

/** By column of the home row. Both ring fingers get left Alt, since right Alt types characters in many languages. */
const HOME_ROW = new Map<number, Modifier>([
  [0, 'LGUI'],
  [1, 'LALT'],
  [2, 'LCTL'],
  [3, 'LSFT'],
  [6, 'RSFT'],
  [7, 'RCTL'],
  [8, 'LALT'],
  [9, 'RGUI'],
]);

const KC_CAPS = 0x39;
const [KC_LGUI, KC_RGUI] = [0xe3, 0xe7];

const tapOrHold = (key: number, mod: Modifier, { numbering }: Board): number =>
  encodeKeycode({ kind: 'mod-tap', mods: [mod], key }, numbering);

/** What the key does when tapped. Undefined where holding it leads to a layer, which must not be lost. */
function freeTapOf(value: number, draft: Draft): number | undefined {
  const { kind } = decodeKeycode(value, draft.board.numbering);
  return kind === 'layer-tap' ? undefined : splitHold(value, draft).tap;
}

export function addHomeRowMods(draft: Draft, { layer, values, cells }: Base): void {
  const skipped: number[] = [];
  for (const [column, mod] of HOME_ROW) {
    const at = cells[COLUMNS + column] ?? -1;
    const value = values[at] ?? KC_NO;
    const tap = freeTapOf(value, draft) ?? KC_NO;
    if (isOrdinary(tap)) values[at] = tapOrHold(tap, mod, draft.board);
    else skipped.push(splitHold(value, draft).tap);
  }
  if (skipped.length === HOME_ROW.size) {
    throw problems.error('recipe-no-home-keys', { layer: draft.mention(layer) });
  }
  if (skipped.length > 0) {
    draft.note(problems.problem('recipe-keys-skipped', { keys: listKeys(skipped, draft.board) }));
  }
}

/** The key beside the left little finger comes first, unless it has a job that would be lost. */
export function makeCapsEscapeControl(draft: Draft, base: Base): void {
  const { values, spots } = base;
  const wanted = tapOrHold(Key.escape, 'LCTL', draft.board);
  const isSpare = (at: number): boolean => {
    const tap = freeTapOf(values[at] ?? KC_NO, draft);
    return tap !== undefined && (isBlank(tap) || [KC_CAPS, Key.escape, Key.leftCtrl].includes(tap));
  };
  const beside = keyNear(base, -1, 1);
  const places = spots.map(({ key }) => key.at);
  const at =
    beside !== undefined && isSpare(beside)
      ? beside
      : (places.find((each) => values[each] === wanted) ??
        places.find((each) => values[each] === KC_CAPS));
  if (at === undefined)
    throw problems.error('recipe-no-caps', { layer: draft.mention(base.layer) });
  values[at] = wanted;
}

const TWINS = { LALT: 'LGUI', LGUI: 'LALT', RALT: 'RGUI', RGUI: 'RALT' } as const;
type Swappable = keyof typeof TWINS;

const PLAIN: Readonly<Record<Swappable, number>> = {
  LALT: Key.leftAlt,
  LGUI: KC_LGUI,
  RALT: Key.rightAlt,
  RGUI: KC_RGUI,
};

/** The one Alt or Win that a key presses, and the same kind of key with the other one. */
function twinOf(value: number, board: Board): { mod: Swappable; twin: number } | undefined {
  const parts = decodeKeycode(value, board.numbering);
  const standard = standardKeyFor(value, board);
  for (const mod of Object.keys(TWINS) as Swappable[]) {
    const other = TWINS[mod];
    if (value === PLAIN[mod]) return { mod, twin: PLAIN[other] };
    if (standard === PLAIN[mod]) {
      return { mod, twin: findMakersKey(macNamesOf(PLAIN[other]), board) ?? PLAIN[other] };
    }
    if ((parts.kind === 'mod-tap' || parts.kind === 'one-shot-mod') && String(parts.mods) === mod) {
      return { mod, twin: encodeKeycode({ ...parts, mods: [other] }, board.numbering) };
    }
  }
  return undefined;
}

/** Modifiers on the home row stay, since they go by finger and not by what a keycap says. */
export function swapMacWindows(draft: Draft, { layer, values, cells }: Base): void {
  const found = placesOf(draft).flatMap((at) => {
    const key = cells.slice(COLUMNS, 2 * COLUMNS).includes(at)
      ? undefined
      : twinOf(values[at] ?? KC_NO, draft.board);
    return key ? { at, ...key } : [];
  });
  const has = (mod: Swappable): boolean => found.some((key) => key.mod === mod);
  const needsAltGr = draft.host?.entries.some(({ stroke }) => stroke.chooser === Key.rightAlt);
  const keepsAltGr = needsAltGr && has('RALT') && !has('RGUI');
  const swapped = found.filter(({ mod }) => !(keepsAltGr && mod === 'RALT'));
  if (!['ALT', 'GUI'].every((kind) => swapped.some(({ mod }) => mod.endsWith(kind)))) {
    throw problems.error('recipe-no-modifiers', { layer: draft.mention(layer) });
  }
  if (keepsAltGr) draft.note(problems.problem('recipe-altgr-stays'));
  for (const { at, twin } of swapped) values[at] = twin;
}
