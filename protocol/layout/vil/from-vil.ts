import * as z from 'zod/mini';
import { formatPath, type Path } from '../../definitions/findings';
import { packLayoutOptions, unpackLayoutOptions } from '../../definitions/layout';
import type { Matrix } from '../../definitions/types';
import type { ConvertedFile, Entry, LoadableFile } from '../../formats/layout-file/loadable';
import { MemberReader } from '../../formats/layout-file/members';
import type { VilAction, VilFile } from '../../formats/layout-file/vil';
import { count } from '../../formats/numbers';
import { parseVialKeycode } from '../../keycodes/vial-expressions';
import { encodeSteps, macroFormatOf, type Step, US_LAYOUT } from '../../macros';
import { KeywrightError, type Problem, withCause } from '../../problem';
import { toVendorProductId } from '../../usb-id';
import { type Board, matrixOf } from '../board';
import { turnsByKnob } from '../by-knob';
import { ENTRY_KINDS, fieldsOf } from '../entries';
import { layoutProblems, leftOut } from '../problems';
import { QMK_SETTINGS, type QmkSettings, settingWithId } from '../qmk-settings';
import { vilProblems as problems } from './problems';
import { standingOf } from './uid';

interface Conversion {
  readonly board: Board;
  readonly vil: VilFile;
  readonly reader: MemberReader;
  readonly keycodeOf: (text: string) => number;
  readonly notes: Problem[];
  readonly losses: Problem[];
}

/** A list of ids from a damaged file must not flood a terminal or a page. */
const MAX_LISTED = 40;

/** A `.vil` file as a layout file for this board. */
export function fromVil(board: Board, fileName: string, vil: VilFile): ConvertedFile {
  const keycodeOf = keycodesFor(board, vil);
  const reader = new MemberReader(fileName);
  const conversion: Conversion = { board, vil, reader, keycodeOf, notes: [], losses: [] };
  const { notes, losses } = conversion;
  const standing = standingOf(vil.uid, board);
  if (standing === 'unknown')
    notes.push(problems.problem('vil-unchecked', { keyboard: board.name }));
  if (standing === 'rounded') notes.push(problems.problem('vil-rounded-uid'));
  const matrix = matrixIn(vil, matrixOf(board));
  const entries = ENTRY_KINDS.map((kind) => {
    const names = fieldsOf(kind).map(({ name }) => name);
    const named = vil.entries[kind]?.map(
      (values) => values && Object.fromEntries(names.map((name, at) => [name, values[at]])),
    );
    return [kind, named];
  });
  const file: LoadableFile = {
    vendorProductId: ['same', 'rounded'].includes(standing) ? toVendorProductId(board) : undefined,
    layers: layersOf(conversion, matrix),
    encoders: turnsByKnob(vil.encoders),
    macros: macrosOf(conversion),
    keycodeOf,
    otherModel: standing === 'other' ? `Vial ${vil.uid}` : undefined,
    keywright: {
      numbering: board.numbering,
      matrix,
      layoutOptions: choicesOf(conversion),
      qmkSettings: settingsOf(conversion),
      ...Object.fromEntries(entries),
    },
  };
  if (vil.others.length > 0) {
    notes.push(layoutProblems.problem('member-unknown', { member: listed(vil.others) }));
  }
  return { file, notes, losses: [...losses, ...reader.faults.map(leftOut)] };
}

/** A file repeats a few keycodes many times, so each is worked out, or refused, once. */
function keycodesFor(board: Board, vil: VilFile): (text: string) => number {
  const known = new Map<string, number | KeywrightError>();
  const attempt = (text: string): number | KeywrightError => {
    try {
      return parseVialKeycode(text, vil.numbering, board.numbering);
    } catch (error) {
      if (error instanceof KeywrightError) return error;
      throw error;
    }
  };
  return (text) => {
    const result = known.get(text) ?? attempt(text);
    known.set(text, result);
    if (result instanceof KeywrightError) throw result;
    return result;
  };
}

const listed = (names: readonly string[]): string =>
  [...names.slice(0, MAX_LISTED), ...(names.length > MAX_LISTED ? ['…'] : [])]
    .map((name) => name.slice(0, MAX_LISTED))
    .join(', ');

/** The file does not state its matrix. It is the keyboard's if anything in it has that size. */
function matrixIn({ layout }: VilFile, own: Matrix): Matrix {
  const sizeOf = (lists: readonly (readonly unknown[] | undefined)[], size: number): number => {
    const lengths = lists.flatMap((list) => list?.length || []);
    return lengths.includes(size) ? size : (lengths[0] ?? size);
  };
  return { rows: sizeOf(layout, own.rows), cols: sizeOf(layout.flat(), own.cols) };
}

/** In a layer or a row of another length, no key can be trusted to be in its place. */
function layersOf(conversion: Conversion, { rows, cols }: Matrix): LoadableFile['layers'] {
  const { board, vil, reader, losses } = conversion;
  const misfit = (code: 'vil-rows' | 'vil-columns', path: Path, found: number): void => {
    const params = { file: reader.fileName, path: formatPath(['layout', ...path]), found };
    losses.push(
      leftOut(problems.problem(code, { ...params, count: code === 'vil-rows' ? rows : cols })),
    );
  };
  return vil.layout.map((keys, layer) => {
    if (keys?.length !== rows) {
      const isEmptySurplus = keys?.length === 0 && layer >= board.layerCount;
      if (keys && !isEmptySurplus) misfit('vil-rows', [layer], keys.length);
      return Array<Entry>(rows * cols).fill(undefined);
    }
    return keys.flatMap((row, at) => {
      if (row?.length === cols) return row;
      if (row) misfit('vil-columns', [layer, at], row.length);
      return Array<Entry>(cols).fill(undefined);
    });
  });
}

function choicesOf({ board, vil: { layoutOptions }, notes }: Conversion): number[] | undefined {
  if (layoutOptions === undefined) return undefined;
  const { layouts } = board.definition.definition;
  const choices = unpackLayoutOptions(layouts, layoutOptions);
  if (choices.length === 0) {
    if (layoutOptions > 0) notes.push(layoutProblems.problem('options-unfit'));
    return undefined;
  }
  if (packLayoutOptions(layouts, choices) !== layoutOptions) {
    notes.push(problems.problem('vil-unknown-choices'));
  }
  return choices;
}

function settingsOf({ vil, reader, notes }: Conversion): QmkSettings | undefined {
  if (!vil.settings) return undefined;
  const unknown: string[] = [];
  const known = Object.entries(vil.settings).flatMap(([id, given]) => {
    const name = /^\s*\d+\s*$/.test(id) ? settingWithId(Number(id)) : undefined;
    if (!name) {
      unknown.push(id);
      return [];
    }
    const fits = count.check(z.lt(256 ** QMK_SETTINGS[name].bytes));
    const value = reader.value(fits, given, ['settings', id]);
    return value === undefined ? [] : [[name, value]];
  });
  if (unknown[0] !== undefined) {
    notes.push(problems.problem('vil-vendor-settings', { ids: listed(unknown) }));
  }
  return Object.fromEntries(known);
}

function macrosOf({ board, vil, keycodeOf, notes, losses }: Conversion): LoadableFile['macros'] {
  if (!board.capabilities.macros) {
    const hasAny = vil.macros?.some((actions) => actions?.length);
    if (hasAny) notes.push(layoutProblems.problem('macros-unsupported'));
    return undefined;
  }
  const stepsOf = (action: VilAction): Step[] =>
    'keys' in action
      ? action.keys.map((text) => ({ kind: action.kind, key: keycodeOf(text) }))
      : [action];
  // A Vial keyboard gets the very bytes that Vial's program would write.
  const anyText = board.vial !== undefined;
  return vil.macros?.map((actions, index) => {
    if (!actions) return undefined;
    const place = layoutProblems.problem('at-macro', { index });
    try {
      const bytes = encodeSteps(actions.flatMap(stepsOf), macroFormatOf(board), { anyText });
      if (actions.some(isUntypable))
        notes.push(withCause(place, problems.problem('vil-untypable')));
      return bytes;
    } catch (error) {
      if (!(error instanceof KeywrightError)) throw error;
      losses.push(leftOut(withCause(place, error.problem)));
      return undefined;
    }
  });
}

const isUntypable = (action: VilAction): boolean =>
  action.kind === 'text' && [...action.text].some((character) => !US_LAYOUT.keystrokeOf(character));
