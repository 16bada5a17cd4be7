import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Side } from '../../protocol/layout/move/context';
import { matchKeys } from '../../protocol/layout/move/match';
import { type PlacedKey, placedKeys } from '../../protocol/layout/move/placed-keys';
import { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import type { Random } from '../faults/model/random';
import { builtDefinitions } from './real-definitions';
import { sharedPath } from './shared-data';

export interface StockBoard {
  readonly file: string;
  readonly kind: string;
  readonly keys: readonly PlacedKey[];
}

function stockLines(): { file: string; kind: string; layers: (number | null)[][] }[] {
  const text = String(gunzipSync(readFileSync(sharedPath('qmk', 'stock-layers.jsonl.gz'))));
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Real keyboards with their makers' base layers, under their first layout options. */
export function stockBoards(): StockBoard[] {
  const definitions = new Map(builtDefinitions().map(({ file, built }) => [file, built]));
  return stockLines().map(({ file, kind, layers }) => {
    const definition = { version: 'v3' as const, definition: definitions.get(file)! };
    const base = layers[0]!.map((keycode) => keycode ?? 0);
    return { file, kind, keys: placedKeys({ definition, numbering: 12 }, { keys: [base] }) };
  });
}

export const LETTERS = Array.from({ length: 26 }, (_, index) => 0x04 + index);
/** ; ' , . / which Dvorak and Colemak mix with the letters. */
export const MARKS = [0x33, 0x34, 0x36, 0x37, 0x38];

/** The keys after `keycodes` have traded places at random, also where they are tapped or held. */
export function shuffled(keys: readonly PlacedKey[], keycodes: number[], random: Random) {
  const left = [...keycodes];
  const swaps = new Map(
    keycodes.map((from) => [from, left.splice(random.below(left.length), 1)[0]]),
  );
  return keys.map((key) => {
    const hold = key.keycode >= 0x2000 && key.keycode < 0x5000 ? key.keycode & 0xff00 : 0;
    return { ...key, keycode: hold | (swaps.get(key.keycode - hold) ?? key.keycode - hold) };
  });
}

export const blank = (keys: readonly PlacedKey[]) => keys.map((key) => ({ ...key, keycode: 0 }));

/** Where each plain keycode is that the keyboard has exactly once. */
function singles({ keys }: StockBoard): Map<number, number> {
  const isSingle = ({ keycode }: PlacedKey) =>
    keycode > 1 && keycode <= 0xff && keys.filter((key) => key.keycode === keycode).length === 1;
  return new Map(keys.filter(isSingle).map(({ keycode, at }) => [keycode, at]));
}

type Change = (keys: readonly PlacedKey[]) => readonly PlacedKey[];

export interface Trial {
  readonly pairs: number;
  readonly random: Random;
  /** What the owners have done to the makers' layers. */
  readonly source: Change;
  readonly target?: Change;
}

/** Matches random pairs of different boards. Two keys are the same if the makers' keycodes are. */
export function scoreMatches(boards: readonly StockBoard[], trial: Trial) {
  const { pairs, random, target: changeTarget = (keys) => keys } = trial;
  const count = { goodPairs: 0, keys: 0, goodKeys: 0 };
  const timesMs: number[] = [];
  for (let done = 0; done < pairs; done++) {
    const source = random.pick(boards);
    const target = random.pick(boards.filter((board) => board !== source));
    const [from, to] = [trial.source(source.keys), changeTarget(target.keys)];
    // Processor time, since other programs on the computer would stretch the clock's.
    const start = process.cpuUsage();
    const match = matchKeys(from, to);
    const { user, system } = process.cpuUsage(start);
    timesMs.push((user + system) / 1000);
    const wanted = singles(target);
    const shared = [...singles(source)].filter(([keycode]) => wanted.has(keycode));
    const wrong = shared.filter(([keycode, at]) => match.get(at) !== wanted.get(keycode));
    count.keys += shared.length;
    count.goodKeys += shared.length - wrong.length;
    if (!wrong.some(([keycode]) => LETTERS.includes(keycode))) count.goodPairs++;
  }
  return {
    pairsPercent: (100 * count.goodPairs) / pairs,
    keysPercent: (100 * count.goodKeys) / count.keys,
    timesMs,
  };
}

/** The same keyboards with all their makers' layers, as the ends of a move. */
export function stockSides(): Side[] {
  const definitions = new Map(builtDefinitions().map(({ file, built }) => [file, built]));
  const capabilities = { layoutOptions: true, macros: true, macroDelays: true, menus: true };
  return stockLines().map(({ file, layers }) => {
    const definition = { version: 'v3' as const, definition: definitions.get(file)! };
    const keys = layers.map((layer) => layer.map((keycode) => keycode ?? 0));
    const about = { name: file, vendorId: 0, productId: 0, numbering: 12 as const, capabilities };
    return { board: { ...about, definition, layerCount: keys.length }, layout: { keys } };
  });
}

/** A real keyboard with its maker's layers. */
export function stockKeyboard(file: string): VirtualKeyboard {
  const { version, built } = builtDefinitions().find((each) => each.file === file)!;
  const { layers } = stockLines().find((line) => line.file === file)!;
  const factoryKeymap = layers.map((layer) => layer.map((keycode) => keycode ?? 0));
  return new VirtualKeyboard({ definition: { version, definition: built }, factoryKeymap });
}
