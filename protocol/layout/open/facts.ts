import type { Matrix } from '../../definitions/types';
import type { LauncherFile } from '../../formats/layout-file/launcher';
import type { LoadableFile } from '../../formats/layout-file/loadable';
import type { ReadLayout } from '../../formats/layout-file/read';
import type { VilFile } from '../../formats/layout-file/vil';
import type { QmkSource } from '../../formats/qmk/data';
import type { QmkKeymap } from '../../formats/qmk/keymap';
import { KC_TRNS, type Numbering, OLD_VIAL_NUMBERING } from '../../keycodes';
import { type MacroVariant, vialMacroFormat } from '../../macros/format';
import type { VialModel } from '../board';
import { requireSource } from '../qmk/from-qmk';

/** What a layout file says of the keyboard that it is from. Each format says another part. */
export interface FileFacts {
  readonly name?: string;
  readonly vendorProductId?: number;
  readonly vial?: VialModel;
  readonly numbering?: Numbering;
  readonly firmwareVersion?: number;
  readonly macroVariant?: MacroVariant;
  readonly layerCount: number;
  /** The places of the matrix, with a key or without. */
  readonly keyCount: number;
  /** VIA's files have only the number of places. */
  readonly matrix?: Matrix;
  /** The matrix is only the least one that holds the file's keys. */
  readonly isMatrixLeast?: boolean;
  /** The places where the file says that there is no key. */
  readonly gaps?: ReadonlySet<number>;
  /** Layout options as one number, which only a definition can take apart. */
  readonly packedLayoutOptions?: number;
  /** As the file has it, and not yet checked. */
  readonly geometry?: unknown;
  /** For a QMK keymap, which of QMK's keyboards and layouts it names. */
  readonly qmk?: QmkSource;
}

export function factsOf(read: ReadLayout): FileFacts {
  switch (read.format) {
    case 'via':
      return factsOfVia(read.file);
    case 'launcher':
      return factsOfLauncher(read.file);
    case 'vil':
      return factsOfVil(read.file);
    case 'qmk':
      return factsOfQmk(read.file, requireSource(read.file, read.source));
  }
}

/** Whether a definition with this matrix puts the file's keys in their places. */
export function fitsMatrix(facts: FileFacts, { rows, cols }: Matrix): boolean {
  const { matrix, keyCount, isMatrixLeast } = facts;
  if (!matrix) return rows * cols === keyCount;
  if (isMatrixLeast) return matrix.rows <= rows && matrix.cols <= cols;
  return matrix.rows === rows && matrix.cols === cols;
}

/** The length that most of the lists have, so that one damaged list does not decide. */
function usualLength(lists: readonly (readonly unknown[] | undefined)[]): number {
  const counts = new Map<number, number>();
  for (const length of lists.flatMap((list) => list?.length || [])) {
    counts.set(length, (counts.get(length) ?? 0) + 1);
  }
  return [...counts].sort(([, one], [, other]) => other - one)[0]?.[0] ?? 0;
}

function factsOfVia({ name, vendorProductId, layers, keywright }: LoadableFile): FileFacts {
  const { vial, matrix } = keywright ?? {};
  return {
    name,
    vendorProductId,
    vial: vial && { protocol: vial.protocol, uid: vial.uid.toLowerCase() },
    numbering: keywright?.numbering,
    firmwareVersion: keywright?.firmwareVersion,
    macroVariant: keywright?.macroVariant,
    layerCount: layers.length,
    keyCount: matrix ? matrix.rows * matrix.cols : usualLength(layers),
    matrix,
    packedLayoutOptions: keywright?.packedLayoutOptions,
    geometry: keywright?.geometry,
  };
}

/** Launcher adds empty rows past the matrix, so only the keys that are in use tell its size. */
function factsOfLauncher({ id, keymap }: LauncherFile): FileFacts {
  const all = keymap.flat();
  const used = all.filter(({ val }) => val > KC_TRNS);
  const side = (name: 'row' | 'col'): number =>
    (used.length > 0 ? used : all).reduce((most, key) => Math.max(most, key[name] + 1), 0);
  const matrix = { rows: side('row'), cols: side('col') };
  return {
    vendorProductId: id,
    // Launcher is for firmware of VIA's protocol 12.
    numbering: 12,
    layerCount: keymap.length,
    keyCount: matrix.rows * matrix.cols,
    matrix,
    isMatrixLeast: true,
  };
}

function factsOfQmk({ layers }: QmkKeymap, qmk: QmkSource): FileFacts {
  const { vendorProductId, matrix } = qmk.keyboard;
  const keyCount = matrix.rows * matrix.cols;
  // VIA's protocol 12 has every key that QMK compiles today, and both VIA and Vial read it.
  return { vendorProductId, numbering: 12, layerCount: layers.length, keyCount, matrix, qmk };
}

const LAST_OLD_VIAL = 5;
const HIGHEST_UID = 2n ** 64n - 1n;

function factsOfVil({ uid, layout, layoutOptions, ...vil }: VilFile): FileFacts {
  const { numbering } = vil;
  const matrix = { rows: usualLength(layout), cols: usualLength(layout.flat()) };
  const keyCount = matrix.rows * matrix.cols;
  const isGap = (at: number): boolean =>
    layout.every((rows) => rows?.[Math.floor(at / matrix.cols)]?.[at % matrix.cols] === undefined);
  const isVial = uid !== undefined || vil.protocol !== undefined;
  const protocol = vil.protocol ?? LAST_OLD_VIAL + Number(numbering >= 12);
  // Rounding takes the highest uids past 64 bits.
  const hex = (uid !== undefined && uid > HIGHEST_UID ? HIGHEST_UID : uid)?.toString(16);
  return {
    vial: hex === undefined ? undefined : { protocol, uid: hex.padStart(16, '0') },
    numbering: isVial && numbering === 9 ? OLD_VIAL_NUMBERING : numbering,
    macroVariant: isVial ? vialMacroFormat(protocol, numbering).variant : undefined,
    layerCount: layout.length,
    keyCount,
    matrix,
    gaps: new Set([...Array(keyCount).keys()].filter(isGap)),
    packedLayoutOptions: layoutOptions,
  };
}
