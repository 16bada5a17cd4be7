import * as z from 'zod/mini';
import type { Matrix } from '../../definitions/types';
import { formatKeycode, KC_TRNS, type Numbering } from '../../keycodes';
import type { Problem } from '../../problem';
import { count, word } from '../numbers';
import type { Entry, LoadableFile } from './loadable';
import type { MemberReader } from './members';
import { layoutFileProblems as problems } from './problems';
import { vendorProductId } from './schema';

const turn = z.union([z.string(), word]);
const launcherKey = z.object({ row: count, col: count, val: word });

type Turn = z.output<typeof turn> | undefined;

/** What can be read of a Keychron Launcher export. */
export interface LauncherFile {
  readonly id: number | undefined;
  readonly keymap: readonly (readonly z.output<typeof launcherKey>[])[];
  readonly knob: readonly (readonly [left: Turn, right: Turn])[];
  /** The names of the members that Keywright does not read. */
  readonly others: readonly string[];
}

/** Members that say nothing about the layout. */
const BOOKKEEPING = ['version', 'MD5'];

export function readLauncher(
  { id, keymap, knob, ...others }: Readonly<Record<string, unknown>>,
  reader: MemberReader,
): LauncherFile {
  const layers = reader.list(keymap, ['keymap'], (keys, path) =>
    (reader.values(launcherKey, keys, path) ?? []).filter((key) => key !== undefined),
  );
  if (layers?.length === 0) reader.refuse(keymap, ['keymap']);
  const turns = reader.list(knob ?? [], ['knob'], (item, path): [Turn, Turn] => {
    const ways = reader.record(item, path);
    const read = (way: string): Turn => ways && reader.value(turn, ways[way], [...path, way]);
    return [read('left'), read('right')];
  });
  return {
    id: reader.value(vendorProductId, id, ['id']),
    keymap: layers ?? [],
    knob: turns ?? [],
    others: Object.keys(others).filter((name) => !BOOKKEEPING.includes(name)),
  };
}

export interface ConvertedLauncherFile {
  readonly file: LoadableFile;
  readonly notes: readonly Problem[];
  /** Keys that lie outside the matrix, are missing, or are given twice. */
  readonly faults: readonly Problem[];
}

/** A Keychron Launcher export as a layout file. Its numbers are the keyboard's own. */
export function fromLauncher(
  fileName: string,
  { id, keymap, knob, others }: LauncherFile,
  { rows, cols }: Matrix,
  numbering: Numbering,
): ConvertedLauncherFile {
  const text = (keycode: Turn): Entry =>
    typeof keycode === 'number' ? formatKeycode(keycode, numbering) : keycode;
  const notes = [problems.problem('launcher-import')];
  const faults: Problem[] = [];
  const layers = keymap.map((keys, layer) => {
    const values = new Map<number, number | undefined>();
    for (const { row, col, val } of keys) {
      if (row >= rows || col >= cols) continue;
      const at = row * cols + col;
      if (!values.has(at)) values.set(at, val);
      else if ((values.get(at) ?? val) !== val) {
        faults.push(problems.problem('launcher-twice', { file: fileName, layer, row, col }));
        values.set(at, undefined);
      }
    }
    const missing = rows * cols - values.size;
    if (missing > 0) faults.push(problems.problem('launcher-missing', { layer, count: missing }));
    return Array.from({ length: rows * cols }, (_, at) => text(values.get(at)));
  });

  const outside = keymap.flat().filter(({ row, col }) => row >= rows || col >= cols);
  const used = outside.filter(({ val }) => val > KC_TRNS).length;
  if (outside.length > 0) {
    const problem = problems.problem('launcher-outside', { count: outside.length, used });
    (used > 0 ? faults : notes).push(problem);
  }
  if (others.length > 0) {
    notes.push(problems.problem('launcher-members', { members: others.join(', ') }));
  }
  const file: LoadableFile = {
    vendorProductId: id,
    layers,
    encoders: knob.length > 0 ? [knob.map(([left, right]) => [text(left), text(right)])] : [],
    keywright: { numbering },
  };
  return { file, notes, faults };
}
