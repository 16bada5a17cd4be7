import type { QmkKey, QmkKeyboard, QmkLayout } from '../formats/qmk/data';
import { readDefinition } from './check';
import { boundsOf } from './geometry';
import { MAX_INDEXED } from './schema';
import type { Key, Layouts, VersionedDefinition } from './types';

/** How far the top of an ISO Enter reaches to the left. */
const ISO_OVERHANG = 0.25;
const SHORTEST_SPACE_BAR = 3;
const KNOB_GAP = 0.25;

/**
 * A definition for one of a QMK keyboard's layouts. QMK's data says nothing of menus or custom
 * keycodes, so it has none, and fits firmware of any protocol. It is checked like any other file.
 */
export function definitionFromQmk(
  keyboard: QmkKeyboard,
  layout: QmkLayout,
  vendorProductId: number,
): VersionedDefinition {
  const { folder, name, matrix } = keyboard;
  const built = { name, vendorProductId, matrix, layouts: drawQmkLayout(keyboard, layout) };
  const { version, definition } = readDefinition(folder, JSON.stringify(built));
  return { version, definition };
}

/** The layout's keys in their order, followed by the knobs that it gives no place. */
export function drawQmkLayout({ encoderCount }: QmkKeyboard, layout: QmkLayout): Layouts {
  const switches = layout.keys.map((key) => drawKey(key, layout.keys));
  const keys = [...switches, ...unplacedKnobs(switches, encoderCount)];
  const { x, y, width, height } = boundsOf(keys);
  const toOrigin = (key: Key): Key => ({
    ...key,
    x: key.x - x,
    y: key.y - y,
    rx: key.rx - x,
    ry: key.ry - y,
  });
  return { width, height, keys: keys.map(toOrigin), optionKeys: {} };
}

function drawKey(key: QmkKey, all: readonly QmkKey[]): Key {
  const { matrix, x, y, w = 1, h = 1, r = 0, rx = x, ry = y, encoder } = key;
  const [row, col] = matrix;
  const isAlpha = (w === 1 && h === 1) || w >= SHORTEST_SPACE_BAR;
  return {
    ...{ row, col, x, y, w, h, r, rx, ry, d: false, color: isAlpha ? 'alpha' : 'mod' },
    ...(isIsoEnter(key, all) && { x2: -ISO_OVERHANG, y2: 0, w2: w + ISO_OVERHANG, h2: 1 }),
    ...(encoder !== undefined && { ei: encoder }),
  };
}

/** QMK draws it as a rectangle, and leaves a gap where its top would be. */
function isIsoEnter(key: QmkKey, all: readonly QmkKey[]): boolean {
  const [x, y] = [key.x - ISO_OVERHANG / 2, key.y + 0.5];
  const fillsGap = ({ w = 1, h = 1, ...other }: QmkKey): boolean =>
    other.x < x && x < other.x + w && other.y < y && y < other.y + h;
  return key.w === 1.25 && key.h === 2 && !key.r && !all.some(fillsGap);
}

/** Most layouts do not say where the knobs are, so those go in a row above the right corner. */
function unplacedKnobs(switches: readonly Key[], encoderCount: number): Key[] {
  const { x, y, width } = boundsOf(switches);
  const indexes = [...Array(Math.min(encoderCount, MAX_INDEXED)).keys()].filter(
    (index) => !switches.some(({ ei }) => ei === index),
  );
  return indexes.map((ei, at) => ({
    ...{ row: -1, col: -1, w: 1, h: 1, r: 0, rx: 0, ry: 0, d: false, color: 'accent', ei },
    x: x + width - indexes.length + at,
    y: y - 1 - KNOB_GAP,
  }));
}
