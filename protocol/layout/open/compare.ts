// The differences between two files, which may be in two formats and two numberings.
import { allKeys } from '../../definitions/layout';
import { formatKeycode, isBlank, KC_NO, KC_TRNS, type Numbering } from '../../keycodes';
import { isChip, namesAgree } from '../../product-name';
import { toVendorProductId } from '../../usb-id';
import { type Board, matrixOf } from '../board';
import type { PartName } from '../places';
import { standingOf } from '../vil/uid';
import { keyIdentity, keyWords, layerWords } from '../words/key-words';
import { englishFor } from '../words/wording';
import { type Item, itemsOf, LISTED_PARTS, type ListedPart, PART_TITLES } from './items';
import type { OpenedLayout } from './open';

export interface Difference {
  readonly part: PartName;
  /** All of it as one line. */
  readonly text: string;
  /** Both values in words. They are absent where only one file has the part or the layer. */
  readonly from?: string;
  readonly to?: string;
  readonly onlyIn?: 'a' | 'b';
  readonly layer?: number;
  readonly row?: number;
  readonly col?: number;
  readonly encoder?: number;
  readonly clockwise?: boolean;
  readonly fromCode?: string;
  readonly toCode?: string;
  /** Of a macro, an entry or a setting. */
  readonly name?: string;
}

export interface Comparison {
  /** `unknown` where one file has USB ids and the other a Vial uid, or nothing. */
  readonly keyboards: 'same' | 'different' | 'unknown';
  /** Keys cannot be compared where a place of the matrix is another key on each keyboard. */
  readonly areKeysCompared: boolean;
  readonly differences: readonly Difference[];
}

export interface Side extends OpenedLayout {
  readonly fileName: string;
}

interface Pair {
  readonly a: Side;
  readonly b: Side;
  readonly common: Numbering;
}

export function keyboardsOf(one: Board, other: Board): Comparison['keyboards'] {
  if (one.vial && other.vial) {
    const isOf = ({ vial }: Board, board: Board): boolean =>
      standingOf(BigInt(`0x${vial?.uid}`), board) !== 'other';
    return isOf(one, other) || isOf(other, one) ? 'same' : 'different';
  }
  const [ids, otherIds] = [one, other].map(toVendorProductId);
  if (!ids || !otherIds) return 'unknown';
  const isOtherModel = ids !== otherIds || (isChip(one) && !namesAgree(one.name, other.name));
  return isOtherModel ? 'different' : 'same';
}

export function compareLayouts(a: Side, b: Side): Comparison {
  const pair = { a, b, common: Math.max(a.board.numbering, b.board.numbering) as Numbering };
  const [one, other] = [matrixOf(a.board), matrixOf(b.board)];
  const isSameMatrix = one.rows === other.rows && one.cols === other.cols;
  const named = keyboardsOf(a.board, b.board);
  const keyboards = named === 'unknown' && !isSameMatrix ? 'different' : named;
  // New firmware may give a model another matrix. Rows and columns then say the most, if they are known.
  const arePlacesKnown = [a, b].every(({ shape, facts }) => shape !== 'grid' || facts.matrix);
  const areKeysCompared = keyboards !== 'different' && (isSameMatrix || arePlacesKnown);
  const [old, wanted] = [itemsOf(a, pair.common), itemsOf(b, pair.common)];
  const parts = LISTED_PARTS.filter(
    (part) =>
      keyboards !== 'different' || !['layoutOptions', 'actuation', 'keyColors'].includes(part),
  );
  const differences = [
    ...(areKeysCompared ? [...keyDifferences(pair), ...knobDifferences(pair)] : []),
    ...parts.flatMap((part) => itemDifferences(pair, part, old[part], wanted[part])),
  ];
  return { keyboards, areKeysCompared, differences };
}

function onlyIn(pair: Pair, side: 'a' | 'b', part: PartName, title: string, more = ''): Difference {
  return { part, onlyIn: side, text: `${title}: only in ${pair[side].fileName}${more}` };
}

/** By its name in the second file, or else in the first. */
const layerTitle = ({ a, b }: Pair, layer: number): string =>
  layerWords(layer, (b.layout.names?.layers[layer] ? b : a).layout.names);

type Change = Required<Pick<Difference, 'from' | 'to' | 'fromCode' | 'toCode'>>;

function keyChange({ a, b, common }: Pair, old: number, wanted: number): Change | undefined {
  const [before, after] = [a.board.numbering, b.board.numbering];
  if (keyIdentity(old, before, common) === keyIdentity(wanted, after, common)) return undefined;
  const codes = { fromCode: formatKeycode(old, before), toCode: formatKeycode(wanted, after) };
  const [from, to] = [keyWords(old, englishFor(a.board)), keyWords(wanted, englishFor(b.board))];
  if (from !== to) return { from, to, ...codes };
  return { from: `${from} [${codes.fromCode}]`, to: `${to} [${codes.toCode}]`, ...codes };
}

/** The keycode at a row and column, and whether the picture has a key there. */
function keysOf({ board, layout }: Side): {
  at: (layer: number, row: number, col: number) => number;
  drawn: Set<string>;
} {
  const { cols } = matrixOf(board);
  const keys = allKeys(board.definition.definition.layouts);
  return {
    at: (layer, row, col) => (col < cols ? layout.keys?.[layer]?.[row * cols + col] : 0) ?? KC_NO,
    drawn: new Set(keys.map(({ row, col }) => `${row},${col}`)),
  };
}

function keyDifferences(pair: Pair): Difference[] {
  const { a, b } = pair;
  const [old, wanted] = [keysOf(a), keysOf(b)];
  const size = (side: 'rows' | 'cols'): number =>
    Math.max(matrixOf(a.board)[side], matrixOf(b.board)[side]);
  const places = Array.from({ length: size('rows') * size('cols') }, (_, at) => ({
    row: Math.floor(at / size('cols')),
    col: at % size('cols'),
  }));
  const base = a.layout.keys?.[0] ?? [];
  const shared = Math.min(a.board.layerCount, b.board.layerCount);
  const changed = [...Array(shared).keys()].flatMap((layer) =>
    places.flatMap(({ row, col }): Difference[] => {
      const [from, to] = [old.at(layer, row, col), wanted.at(layer, row, col)];
      const place = `${row},${col}`;
      // Formats differ in how they fill the places without a key.
      const isKey = old.drawn.has(place) && wanted.drawn.has(place);
      const change =
        isKey || !isBlank(from) || !isBlank(to) ? keyChange(pair, from, to) : undefined;
      if (!change) return [];
      // Owners know a key by what it types on the base layer.
      const home = old.at(0, row, col);
      const isKnown = home > KC_TRNS && base.indexOf(home) === base.lastIndexOf(home);
      const name = home > KC_TRNS && layer > 0 ? `${keyWords(home, englishFor(a.board))}, ` : '';
      const where = layer === 0 && isKnown ? '' : `  (at ${name}key ${place})`;
      const text = `${layerTitle(pair, layer)}: ${change.from} → ${change.to}${where}`;
      return [{ part: 'keys', text, layer, row, col, ...change }];
    }),
  );
  const longer = a.board.layerCount > shared ? 'a' : 'b';
  const surplus = (pair[longer].layout.keys ?? []).slice(shared).map((keys, at) => {
    const count = keys.filter((keycode) => !isBlank(keycode)).length;
    const more = count === 0 ? ', and empty' : `, with ${count} ${count === 1 ? 'key' : 'keys'}`;
    return {
      ...onlyIn(pair, longer, 'keys', layerTitle(pair, shared + at), more),
      layer: shared + at,
    };
  });
  return [...changed, ...surplus];
}

function knobDifferences(pair: Pair): Difference[] {
  const [old = [], wanted = []] = [pair.a.layout.encoders, pair.b.layout.encoders];
  return [...Array(Math.max(old.length, wanted.length)).keys()].flatMap((encoder): Difference[] => {
    const [before, after] = [old[encoder], wanted[encoder]];
    if (!before || !after) {
      if ((before ?? after)?.flat().every(isBlank)) return [];
      return [{ ...onlyIn(pair, before ? 'a' : 'b', 'encoders', `Knob ${encoder}`), encoder }];
    }
    return before.slice(0, after.length).flatMap((turns, layer) =>
      turns.flatMap((from, way) => {
        const change = keyChange(pair, from, after[layer]?.[way] ?? from);
        if (!change) return [];
        const turn = `knob ${encoder}, turned ${way ? 'right' : 'left'}`;
        const text = `${layerTitle(pair, layer)}: ${change.from} → ${change.to}  (${turn})`;
        return { part: 'encoders', text, layer, encoder, clockwise: way === 1, ...change };
      }),
    );
  });
}

const VALUES: readonly ListedPart[] = ['layoutOptions', 'qmkSettings', 'settings', 'keyColors'];

function itemDifferences(
  pair: Pair,
  part: ListedPart,
  old: readonly Item[] | undefined,
  wanted: readonly Item[] | undefined,
): Difference[] {
  const isSlots = !VALUES.includes(part);
  // A `.vil` has an empty list for what its keyboard lacks.
  const isLacking = (side: Side, items?: readonly Item[]): boolean => {
    const held = side.layout[part];
    return !items || (items.length === 0 && (!isSlots || (Array.isArray(held) && !held[0])));
  };
  if (isLacking(pair.a, old) || isLacking(pair.b, wanted)) {
    const count = Math.max(old?.length ?? 0, wanted?.length ?? 0);
    const more = isSlots && part !== 'actuation' ? `, with ${count} in use` : '';
    return count === 0
      ? []
      : [onlyIn(pair, old?.length ? 'a' : 'b', part, PART_TITLES[part], more)];
  }
  const byId = (items: readonly Item[] = []): Map<string, Item> =>
    new Map(items.map((item) => [item.id, item]));
  const [before, after] = [byId(old), byId(wanted)];
  const absent = part === 'names' ? 'none' : isSlots ? 'not used' : 'not in the file';
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((id) => {
    const [one, other] = [before.get(id), after.get(id)];
    if (one?.identity === other?.identity) return [];
    const [name = '', from = absent, said = absent] = [
      (one ?? other)?.name,
      one?.text,
      other?.text,
    ];
    const to = said === from ? `${said} (stored differently)` : said;
    return { part, text: `${name}: ${from} → ${to}`, name, from, to };
  });
}
