import type { Keyboard } from '../../hub/context';
import type { Remap } from '../../hub/edit';
import type { Turn } from '../../layout/places';
import { isSameJson } from '../../same-json';
import { type Editable, writeWhole } from '../backups';
import { readLayerTurns, writeTurn } from '../encoders/turns';
import { readLayer, writeLayer } from '../keymap/keys';

/** All that a layer holds. */
export interface LayerContent {
  /** Row by row. */
  readonly keys: readonly number[];
  /** Counter-clockwise and clockwise, encoder by encoder; empty without an encoder map. */
  readonly turns: readonly number[];
}

/** Fresh from the keyboard, which other programs may have changed. */
export async function readContent(keyboard: Keyboard, layer: number): Promise<LayerContent> {
  const keys = await readLayer(keyboard, layer);
  return { keys, turns: (await readLayerTurns(keyboard, layer)).flat() };
}

export interface LayerChange {
  readonly layer: number;
  readonly from: LayerContent;
  readonly to: LayerContent;
}

const changedKeys = ({ layer, from, to }: LayerChange, cols: number): Remap[] =>
  to.keys.flatMap((value, at) =>
    value === from.keys[at] ? [] : { layer, row: Math.floor(at / cols), col: at % cols, value },
  );

const changedTurns = ({ layer, from, to }: LayerChange): (Turn & { value: number })[] =>
  to.turns.flatMap((value, at) =>
    value === from.turns[at]
      ? []
      : { layer, encoder: Math.floor(at / 2), clockwise: at % 2 === 1, value },
  );

/** Writes only what differs. */
async function write(keyboard: Keyboard, change: LayerChange): Promise<void> {
  await writeLayer(keyboard, change.layer, change.from.keys, change.to.keys);
  for (const { value, ...turn } of changedTurns(change)) await writeTurn(keyboard, turn, value);
}

function withLayers({ keys, encoders }: Editable, changes: readonly LayerChange[]): Editable {
  const contentOf = (layer: number): LayerContent | undefined =>
    changes.find((change) => change.layer === layer)?.to;
  return {
    keys: keys.map((held, layer) => contentOf(layer)?.keys ?? held),
    encoders: encoders?.map((layers, encoder) =>
      layers.map((held, layer) => {
        const [left = held[0], right = held[1]] = contentOf(layer)?.turns.slice(2 * encoder) ?? [];
        return [left, right];
      }),
    ),
  };
}

/** Changes layers as one edit, which is written whole or not at all. */
export async function editLayers(
  keyboard: Keyboard,
  changes: readonly LayerChange[],
): Promise<void> {
  const writeAll = (all: readonly LayerChange[]): Promise<void> =>
    writeWhole(
      keyboard,
      'keys',
      (known) => withLayers(known, all),
      async () => {
        for (const change of all) await write(keyboard, change);
      },
    );
  if (changes.every(({ from, to }) => isSameJson(from, to))) return;
  const back = changes.map(({ layer, from, to }) => ({ layer, from: to, to: from }));
  await writeAll(changes);
  const { cols } = keyboard.definition.matrix;
  keyboard.recordEdit({
    kind: 'keys',
    remaps: changes.flatMap((change) => [...changedKeys(change, cols), ...changedTurns(change)]),
    subject: { type: 'layers', layers: changes.map(({ layer }) => layer) },
    undo: () => writeAll(back),
    redo: () => writeAll(changes),
  });
}
