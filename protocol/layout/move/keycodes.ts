import {
  convertKeycode,
  decodeKeycode,
  encodeIfItFits,
  KC_NO,
  KC_TRNS,
  type KeycodeParts,
  modifierOf,
} from '../../keycodes';
import { takes } from '../only';
import { type Move, UNSET } from './context';
import {
  findMakersKey,
  isMakersKey,
  listKeys,
  nameOfKey,
  spellingsOfKey,
  standardKeyFor,
} from './names';
import { moveProblems as problems } from './problems';

type Loss = 'maker-key' | 'no-keycode' | 'no-layer' | 'no-macro' | 'no-dance';

/** Turns the source's keycodes into the target's, and keeps a list of those that it could not. */
export class KeycodeCarrier {
  /** The macros that turned out not to fit. Keys that play them are left out from then on. */
  readonly lostMacros = new Set<number>();
  readonly #losses = new Map<Loss | 'own-slot', Set<number>>();

  constructor(private readonly move: Move) {}

  /** The target's keycode that does the same or the nearest thing, if there is one. */
  carry(value: number): number | undefined {
    if (value === UNSET) return undefined;
    const exact = this.#exactly(value);
    if (typeof exact === 'number') return exact;
    const stand = this.#standIn(value);
    const { source, target, note } = this.move;
    if (stand === undefined) return void this.#list(exact, value);
    const names = { key: nameOfKey(value, source.board), stand: nameOfKey(stand, target.board) };
    note(problems.problem('key-replaced', names));
    return stand;
  }

  /** Names all that was left out, in one note for each cause. */
  noteLosses(): void {
    const { source, note } = this.move;
    for (const [code, values] of this.#losses) {
      note(problems.problem(code, { keys: listKeys(values, source.board) }));
    }
  }

  #list(code: Loss | 'own-slot', value: number): void {
    this.#losses.set(code, (this.#losses.get(code) ?? new Set<number>()).add(value));
  }

  #exactly(value: number): number | Loss {
    const { source, target, only } = this.move;
    if (!source.isSameModel && isMakersKey(value, source.board)) {
      return findMakersKey(spellingsOfKey(value, source.board), target.board) ?? 'maker-key';
    }
    const parts = decodeKeycode(value, source.board.numbering);
    if ('layer' in parts) {
      const layer = this.#layerFor(parts.layer);
      if (layer === undefined) return 'no-layer';
      const key = 'key' in parts ? this.#converted(parts.key) : KC_NO;
      if (key === undefined) return 'no-keycode';
      return (
        this.#encoded('key' in parts ? { ...parts, layer, key } : { ...parts, layer }) ??
        'no-keycode'
      );
    }
    if (parts.kind === 'macro' && !source.isSameModel) {
      const isThere = parts.index < (target.layout.macros?.count ?? 0);
      if (!isThere || this.lostMacros.has(parts.index)) return 'no-macro';
      const isGiven = source.layout.macros && !source.privateMacros?.includes(parts.index);
      if (!isGiven || !takes(only, 'macros')) this.#list('own-slot', value);
    }
    if (parts.kind === 'tap-dance' && !source.isSameModel) {
      // Without a list of them, the source's tap dances are built into its firmware.
      const lists = [source, target].map(({ layout }) => layout.tapDances);
      if (!lists.every((list) => list?.[parts.index])) return 'no-dance';
      if (!takes(only, 'tapDances')) this.#list('own-slot', value);
    }
    return this.#converted(value) ?? 'no-keycode';
  }

  /** A layer that is not taken keeps its number, unless a whole move has no room for it. */
  #layerFor(layer: number): number | undefined {
    const { layers, target, only } = this.move;
    const isTakenOver = !only?.layers && [...layers.values()].includes(layer);
    const isFree = layer < target.board.layerCount && !isTakenOver;
    return layers.get(layer) ?? (isFree ? layer : undefined);
  }

  #standIn(value: number): number | undefined {
    const { source } = this.move;
    const standard = standardKeyFor(value, source.board);
    if (standard !== undefined) return standard;
    const parts = decodeKeycode(value, source.board.numbering);
    if (parts.kind === 'layer-tap' && parts.key > KC_TRNS) return this.#converted(parts.key);
    const dance = parts.kind === 'tap-dance' ? source.layout.tapDances?.[parts.index] : undefined;
    if (!dance) return undefined;
    const [tap, hold] = [dance.tap, dance.hold].map((action) => {
      const carried = action > KC_TRNS ? this.#exactly(action) : undefined;
      return typeof carried === 'number' ? carried : undefined;
    });
    if (tap === undefined || hold === undefined) return tap ?? hold;
    return this.#tapOrHold(tap, hold) ?? tap;
  }

  /** Any QMK keyboard can tap a basic key and hold a modifier or a layer. */
  #tapOrHold(key: number, hold: number): number | undefined {
    const mod = modifierOf(hold);
    if (mod) return this.#encoded({ kind: 'mod-tap', mods: [mod], key });
    const held = decodeKeycode(hold, this.move.target.board.numbering);
    const isLayer = held.kind === 'layer-action' && held.action === 'MO';
    return isLayer ? this.#encoded({ kind: 'layer-tap', layer: held.layer, key }) : undefined;
  }

  #converted(value: number): number | undefined {
    const { source, target } = this.move;
    return convertKeycode(value, source.board.numbering, target.board.numbering);
  }

  #encoded(parts: KeycodeParts): number | undefined {
    return encodeIfItFits(parts, this.move.target.board.numbering);
  }
}
