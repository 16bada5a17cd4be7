import * as z from 'zod/mini';
import type { QmkOrigin } from '../../contract/state';
import type { Definition, Matrix } from '../../definitions/types';
import type { LayoutFile } from '../../formats/layout-file/schema';
import { layoutOf, type QmkKeyboard, type QmkLayout } from '../../formats/qmk/data';
import { isBlank, parseStored } from '../../keycodes';
import { QMK_NUMBERING } from '../../keycodes/qmk-expressions';
import {
  covers,
  fittingLayouts,
  goesByName,
  hasMatrix,
  liesWithin,
  type Places,
  placesOf,
} from '../../layout/qmk/fit';
import { keymapJsonProblems } from '../../layout/qmk/problems';
import type { QmkTarget } from '../../layout/qmk/to-qmk';
import type { Problem } from '../../problem';
import { rowColText } from '../../row-col';
import { formatUsbIds, fromVendorProductId } from '../../usb-id';
import { findKeyboard, foldersWithIds, keyboardNamed, type QmkSources } from './kept-data';
import { qmkFileProblems as problems } from './problems';

/** How many keyboards' files are fetched at a time. */
const BATCH = 8;

const name = z.optional(z.string().check(z.maxLength(200)));

/** What a command that can give a QMK keymap takes. Both may be aliases. */
export const qmkChoiceInput = { qmkKeyboard: name, qmkLayout: name };

export interface QmkChoice {
  readonly qmkKeyboard?: string;
  readonly qmkLayout?: string;
}

/** A layout that is to become a QMK keymap. */
export interface QmkSubject {
  readonly file: LayoutFile;
  readonly definition?: Definition;
  /** What it is known to be in QMK's terms. */
  readonly origin?: Pick<QmkOrigin, 'folder' | 'layout'>;
  /** It was made without a keyboard, so none is known to have room for its layers. */
  readonly isUntried?: boolean;
}

interface Search {
  readonly sources: QmkSources;
  readonly file: LayoutFile;
  readonly matrix: Matrix;
  readonly places: Places;
  readonly warnings: Problem[];
}

/** The keyboard and the layout to write for. Where several fit, it throws with their names. */
export async function findQmkTarget(
  sources: QmkSources,
  { file, definition, origin, isUntried = false }: QmkSubject,
  { qmkKeyboard = origin?.folder, qmkLayout }: QmkChoice,
): Promise<QmkTarget> {
  // A file without a matrix may be drawn as a grid, whose rows are only a guess.
  const matrix = file.keywright?.matrix ?? (await matrixByQmk(sources, file, qmkKeyboard));
  const isDrawn = definition?.matrix.rows === matrix.rows && definition.matrix.cols === matrix.cols;
  const places = isDrawn
    ? placesOf(definition, file.keywright?.layoutOptions)
    : placesInUse(file, matrix);
  const search: Search = { sources, file, matrix, places, warnings: [] };
  const keyboard =
    qmkKeyboard === undefined
      ? await onlyKeyboard(search)
      : checked(search, await keyboardNamed(sources, qmkKeyboard));
  const named =
    qmkLayout?.trim() ?? (keyboard.folder === origin?.folder ? origin.layout : undefined);
  const layout = named === undefined ? onlyLayout(search, keyboard) : layoutOf(keyboard, named);
  return { keyboard, layout, matrix, isFromKeyboard: !isUntried, warnings: search.warnings };
}

async function keyboardsIn(
  sources: QmkSources,
  folders: readonly string[],
): Promise<QmkKeyboard[]> {
  const known: QmkKeyboard[] = [];
  for (let at = 0; at < folders.length; at += BATCH) {
    const batch = folders.slice(at, at + BATCH).map((each) => findKeyboard(sources, each, true));
    known.push(...(await Promise.all(batch)).filter((each) => each !== undefined));
  }
  return known;
}

/** VIA's files give only the number of places, so QMK's data must leave no doubt about the rows. */
async function matrixByQmk(sources: QmkSources, file: LayoutFile, named?: string): Promise<Matrix> {
  const keyboards =
    named === undefined
      ? await keyboardsIn(sources, await foldersWithIds(sources, file.vendorProductId))
      : [await keyboardNamed(sources, named)];
  const [first, ...others] = keyboards.filter(
    ({ matrix }) => matrix.rows * matrix.cols === file.layers[0]?.length,
  );
  if (first && others.every((other) => hasMatrix(other, first.matrix))) return first.matrix;
  throw problems.error('qmk-needs-matrix', { name: file.name });
}

/** Without a definition, any place may have a key, and those with a keycode surely do. */
function placesInUse({ layers, keywright }: LayoutFile, { rows, cols }: Matrix): Places {
  const all = Array.from({ length: rows * cols }, (_, at) => rowColText(at, cols));
  const isUsed = (stored = 'KC_NO'): boolean =>
    !isBlank(parseStored(stored, keywright?.numbering ?? QMK_NUMBERING));
  const shown = all.filter((_, at) => layers.some((keys) => isUsed(keys[at])));
  return { all: new Set(all), shown: new Set(shown) };
}

/** Makers and owners change USB ids, so the user may name a keyboard that is wired alike. */
function checked({ file, matrix, places, warnings }: Search, keyboard: QmkKeyboard): QmkKeyboard {
  const { folder, layouts, vendorProductId } = keyboard;
  if (vendorProductId === file.vendorProductId) return keyboard;
  const isAlike =
    hasMatrix(keyboard, matrix) ||
    layouts.some((layout) => covers(layout, places) && liesWithin(layout, places));
  if (!isAlike) throw problems.error('qmk-wrong-keyboard', { folder, name: file.name });
  warnings.push(keymapJsonProblems.problem('qmk-other-ids', { folder }));
  return keyboard;
}

async function onlyKeyboard(search: Search): Promise<QmkKeyboard> {
  const { sources, file, matrix, places, warnings } = search;
  const { name, vendorProductId } = file;
  const folders = await foldersWithIds(sources, vendorProductId);
  const known = await keyboardsIn(sources, folders);
  const fits = (keyboard: QmkKeyboard): boolean =>
    keyboard.layouts.some(
      (layout) =>
        liesWithin(layout, places) || (hasMatrix(keyboard, matrix) && covers(layout, places)),
    );
  const isNamesake = (keyboard: QmkKeyboard): boolean => goesByName(keyboard, name);
  // Where none fits whole, one that is surely this model is still better than none.
  const candidates = known.some(fits)
    ? known.filter(fits)
    : known.filter((keyboard) => folders.length === 1 || isNamesake(keyboard));
  const [first, second] = candidates;
  if (!first) {
    const ids = formatUsbIds(fromVendorProductId(vendorProductId));
    throw problems.error('qmk-name-keyboard', { name, ids });
  }
  if (second) {
    const choices = candidates
      .toSorted((a, b) => Number(isNamesake(b)) - Number(isNamesake(a)))
      .map(({ folder }) => folder)
      .join(', ');
    throw problems.error('qmk-choose-keyboard', { name, choices });
  }
  if (folders.length > 1 && !isNamesake(first)) {
    const params = { folder: first.folder, name: first.name };
    warnings.push(keymapJsonProblems.problem('qmk-check-model', params));
  }
  return first;
}

function onlyLayout({ file, places }: Search, keyboard: QmkKeyboard): QmkLayout {
  const layouts = fittingLayouts(keyboard, places);
  const [first, second] = layouts;
  if (first && !second) return first;
  const choices = layouts.map((layout) => layout.name).join(', ');
  throw problems.error('qmk-choose-layout', { name: file.name, folder: keyboard.folder, choices });
}
