// What `show` prints. It has no date and no file name, so equal layouts give equal text.
import { formatKeycode, isBlank } from '../../../protocol/keycodes';
import { type Board, matrixOf, positionOf } from '../../../protocol/layout/board';
import { itemsOf, LISTED_PARTS, PART_TITLES } from '../../../protocol/layout/open/items';
import type { OpenedLayout } from '../../../protocol/layout/open/open';
import { systemLayerNames, systemLayers } from '../../../protocol/layout/systems/layers';
import { exactKeyWords, keyWords, layerWords } from '../../../protocol/layout/words/key-words';
import { englishFor, type Wording } from '../../../protocol/layout/words/wording';
import { rowColOf } from '../../../protocol/row-col';
import { formatUsbIds, toVendorProductId } from '../../../protocol/usb-id';
import { type Cell, cellsOf, drawCell, legendOf } from './picture';

export function idsOf(board: Board): string {
  if (board.vial) return `(Vial ${board.vial.uid})`;
  return toVendorProductId(board) === 0 ? '' : `(${formatUsbIds(board)})`;
}

export function layoutAsText(opened: OpenedLayout): string[] {
  const { board, layout, shape, firstLoss } = opened;
  const cells = cellsOf(board, layout.layoutOptions);
  const items = itemsOf(opened);
  const systems = systemLayers(board, layout.keys);
  const ofSystems = systemLayerNames(systems);
  const layerNames = (layout.keys ?? []).map(
    (_, at) => layout.names?.layers[at] || (ofSystems[at] ?? ''),
  );
  const english = englishFor(board);
  const wordingOf = (layer: number): Wording =>
    systems
      ? {
          ...english,
          context: { ...english.context, layerNames, isMac: systems.mac.includes(layer) },
        }
      : english;
  return [
    `Keyboard: ${board.name} ${idsOf(board)}`.trimEnd(),
    ...(shape === 'grid'
      ? [
          'Its shape is not known, so its keys are drawn as a grid. --definition FILE gives the shape.',
        ]
      : []),
    ...(firstLoss ? ['Some of the file cannot be read, and is drawn as empty.'] : []),
    ...(layout.keys ?? []).flatMap((_, layer) => [
      '',
      layerWords(layer, { layers: layerNames, macros: [] }),
      ...layerLines(opened, cells, layer, wordingOf(layer)),
    ]),
    ...LISTED_PARTS.flatMap((part) => {
      const lines = items[part]?.map(({ name, text }) => `  ${name}: ${text}`) ?? [];
      return lines.length > 0 ? ['', PART_TITLES[part], ...lines] : [];
    }),
  ];
}

/** Git names a change by the last line before it that is not indented, which is the layer's name. */
function layerLines(
  { board, layout }: OpenedLayout,
  cells: readonly Cell[][],
  layer: number,
  wording: Wording,
): string[] {
  const keys = layout.keys?.[layer] ?? [];
  const details = new Set<string>();
  const spellOut = (at: number, more = ''): void => {
    const { row, col } = positionOf(board, layer, at);
    details.add(`Key ${row},${col}${more}: ${exactKeyWords(keys[at] ?? 0, wording)}`);
  };
  const picture = cells.map((row) =>
    row
      .map((cell) => {
        const { at, room, key } = cell;
        if (at === undefined)
          return drawCell(cell, room < 'Knob 0'.length ? `${key.ei}` : `Knob ${key.ei}`);
        const { text, isWhole } = legendOf(keys[at] ?? 0, room, wording);
        if (!isWhole) spellOut(at);
        return drawCell(cell, text);
      })
      .join(''),
  );
  const drawn = new Set(cells.flat().map(({ at }) => at));
  keys.forEach((value, at) => drawn.has(at) || isBlank(value) || spellOut(at, ', not drawn'));
  const knobs = (layout.encoders ?? []).map((layers, encoder) => {
    const [left, right] = (layers[layer] ?? []).map((value) => exactKeyWords(value, wording));
    return `Knob ${encoder}: ${left} to the left, ${right} to the right`;
  });
  return [...picture, ...knobs, ...details].map((line) => `  ${line}`);
}

export function layoutAsJson(opened: OpenedLayout): object {
  const { board, layout, shape, notes } = opened;
  const { name, vendorId, productId, vial, numbering } = board;
  const wording = englishFor(board);
  const named = (value: number): object => ({
    value,
    code: formatKeycode(value, numbering),
    name: keyWords(value, wording),
  });
  const rows = cellsOf(board, layout.layoutOptions);
  const items = itemsOf(opened);
  const { cols } = matrixOf(board);
  return {
    ...{ name, vendorId, productId, vial, numbering, shape, matrix: matrixOf(board) },
    rows: rows.map((row) => row.flatMap(({ at }) => at ?? [])),
    layers: layout.keys?.map((keys) =>
      keys.map((value, at) => ({ ...rowColOf(at, cols), ...named(value) })),
    ),
    encoders: layout.encoders?.map((layers) => layers.map((turns) => turns.map(named))),
    ...Object.fromEntries(
      LISTED_PARTS.map((part) => [part, items[part]?.map(({ name, text }) => ({ name, text }))]),
    ),
    names: layout.names,
    notes: notes.map(({ message }) => message),
  };
}
