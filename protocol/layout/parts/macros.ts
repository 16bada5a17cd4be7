import { fromHex, sameBytes, toHex } from '../../bytes';
import { convertKeycode, formatKeycode, type Numbering } from '../../keycodes';
import {
  bytesToScript,
  decodeSteps,
  encodeSteps,
  keyFaultIn,
  type MacroFormat,
  keysUnknownToVia,
  macroFormatIn,
  macroFormatOf,
  printScript,
  scriptToBytes,
  scriptToSteps,
} from '../../macros';
import { END_OF_MACRO, type MacroRoom, usedBytes } from '../../macros/buffer';
import { withoutChords } from '../../macros/steps';
import { KeywrightError, type Problem, withCause } from '../../problem';
import type { Board } from '../board';
import type { Change } from '../change';
import type { Macros } from '../layout';
import { type FileCheck, mergeLists, type PartFormat } from '../part-format';
import { layoutProblems as problems, leftOut, macroRoomProblems } from '../problems';

const NOTHING = new Uint8Array();

const at = (index: number, what: Problem): Problem =>
  withCause(problems.problem('at-macro', { index }), what);

const scriptOf = (board: Board, bytes: Uint8Array): string | undefined =>
  bytesToScript(bytes, macroFormatOf(board));

const bytesOf = (board: Board, script: string): Uint8Array =>
  scriptToBytes(script, macroFormatOf(board));

export const macrosFormat: PartFormat<Macros> = {
  name: 'macros',
  isExpected: (board) => board.capabilities.macros,
  save({ macros, isDamaged }, board, warn) {
    if (isDamaged) warn(macroRoomProblems.problem('macros-damaged'));
    const raw: [number, string][] = [];
    const scripts = macros.map((bytes, index) => {
      const script = scriptOf(board, bytes);
      if (script === undefined) warn(at(index, problems.problem('macro-as-bytes')));
      if (!sameBytes(bytes, bytesOf(board, script ?? ''))) raw.push([index, toHex(bytes)]);
      return script ?? '';
    });
    const macroBytes = raw.length > 0 ? Object.fromEntries(raw) : undefined;
    const { macroVariant } = board.capabilities;
    return { macros: scripts, keywright: { macroBytes, ...(macroVariant && { macroVariant }) } };
  },

  check(fileCheck, current) {
    const { board, file, note, leaveOut } = fileCheck;
    const { macros: scripts = [], keywright } = file;
    const isUsed = (index: number): boolean =>
      Boolean(scripts[index]?.length || keywright?.macroBytes?.[index]);
    const used = [...scripts.keys()].filter(isUsed);
    if (!current) {
      if (used.length > 0) note(problems.problem('macros-unsupported'));
      return undefined;
    }
    if (scripts.length === 0) {
      if (keywright?.omitted?.includes('macros')) note(problems.problem('macros-omitted'));
      return undefined;
    }
    const { count, bufferBytes } = current;
    for (const index of keywright?.omittedMacros ?? []) {
      note(at(index, problems.problem('macro-private')));
    }
    for (const index of used.filter((each) => each >= count)) {
      const what = problems.problem('surplus-macro', { index, count });
      leaveOut(what, problems.problem('wrong-macro-count'));
    }
    const macros = current.macros.map((held, index) => loadMacro(fileCheck, index, held));
    for (const [index, bytes] of macros.entries()) {
      if (sameBytes(bytes, current.macros[index])) continue;
      const fault = keyFaultIn(decodeSteps(bytes, macroFormatOf(board)).steps ?? [], board);
      if (fault) note(at(index, fault));
    }
    return {
      count,
      bufferBytes,
      macros: thoseThatFit(fileCheck, current, macros),
      isDamaged: false,
    };
  },

  diff(from, to, board) {
    const text = (bytes: Uint8Array): string => scriptOf(board, bytes) ?? toHex(bytes);
    // A damaged buffer plays nothing, whatever is left in it.
    const playing = ({ macros, isDamaged }: Macros, index: number): Uint8Array =>
      (isDamaged ? undefined : macros[index]) ?? NOTHING;
    return to.macros.flatMap((_, index): Change[] => {
      const [old, wanted] = [playing(from, index), playing(to, index)];
      if (sameBytes(old, wanted)) return [];
      return [{ part: 'macros', index, from: text(old), to: text(wanted) }];
    });
  },

  merge({ from, to, held }, choose) {
    // What is left in a damaged buffer is nobody's later work.
    if (held.isDamaged) return to;
    const versions = { from: from.macros, to: to.macros, held: held.macros };
    return { ...held, macros: mergeLists(versions, choose) };
  },
};

function loadMacro(fileCheck: FileCheck, index: number, held: Uint8Array): Uint8Array {
  const { board, file, leaveOut } = fileCheck;
  let script = file.macros?.[index];
  if (script === undefined || file.keywright?.omittedMacros?.includes(index)) return held;
  if (typeof script !== 'string') return script;
  const saved = file.keywright && macroFormatIn(file.keywright);
  const hex = file.keywright?.macroBytes?.[index];
  if (hex && saved) {
    const bytes = fromHex(hex);
    const { steps } = decodeSteps(bytes, saved);
    const exact = steps && printScript(steps, saved);
    const isSavedEmpty =
      !steps || (!saved.variant && keysUnknownToVia(steps, saved.numbering).length > 0);
    // A script that was edited by hand wins over the bytes that it came from.
    if (script === exact || (script === '' && isSavedEmpty)) {
      if (areAlike(saved, macroFormatOf(board))) return bytes;
      if (exact === undefined) {
        leaveOut(at(index, problems.problem('macro-bytes-unfit')));
        return held;
      }
      script = exact;
    }
  }
  // VIA spells some bytes in another way than it would write them.
  if (!file.keywright && scriptOf(board, held) === script) return held;
  try {
    return saved?.variant ? fromVial(script, saved.numbering, board) : bytesOf(board, script);
  } catch (error) {
    if (!(error instanceof KeywrightError)) throw error;
    leaveOut(leftOut(at(index, error.problem)));
    return held;
  }
}

/** Whether bytes that were saved in one format may be written as they are in another. */
function areAlike(from: MacroFormat, to: MacroFormat): boolean {
  if (from.hasDelays !== to.hasDelays || from.variant !== to.variant) return false;
  return !from.variant || from.numbering === to.numbering;
}

/** A script from a Vial keyboard may have longer delays than this one, and numbers for keys. */
function fromVial(script: string, numbering: Numbering, board: Board): Uint8Array {
  const steps = scriptToSteps(script, { numbering, hasDelays: true, variant: 'vial-wide' });
  const converted = withoutChords(steps).map((step) => {
    if (!('key' in step)) return step;
    const key = convertKeycode(step.key, numbering, board.numbering);
    if (key !== undefined) return { ...step, key };
    throw problems.error('no-counterpart', { text: formatKeycode(step.key, numbering) });
  });
  return encodeSteps(converted, macroFormatOf(board));
}

/** Where the buffer is too small for all, each slot in turn takes its macro if there is room. */
function thoseThatFit(
  { leaveOut }: FileCheck,
  { macros: held, bufferBytes: limit }: Macros,
  wanted: readonly Uint8Array[],
): readonly Uint8Array[] {
  const size = usedBytes(wanted);
  // Another program may have left a buffer too full to end its empty macros.
  if (size <= limit || wanted.every((bytes, index) => sameBytes(bytes, held[index]))) return wanted;
  // Those that shrink go first, since they make room.
  let taken = wanted.map((bytes, index) => {
    const old = held[index] ?? NOTHING;
    return bytes.length <= old.length ? bytes : old;
  });
  for (const [index, bytes] of wanted.entries()) {
    const next = taken.with(index, bytes);
    if (usedBytes(next) <= limit) taken = next;
  }
  const result = usedBytes(taken) <= limit ? taken : held;
  const slots = wanted
    .flatMap((bytes, index) => (sameBytes(bytes, result[index]) ? [] : `M${index}`))
    .join(', ');
  const why = macroRoomProblems.problem('macros-too-large', { size, limit, excess: size - limit });
  leaveOut(withCause(problems.problem('macros-left-out', { slots }), why));
  return result;
}

/**
 * Throws unless `macros` fit the room. Returns the list
 * as it would be written: missing macros are empty, and empty surplus ones are dropped.
 */
export function assertMacrosFit(
  board: Board,
  { count, bufferBytes }: MacroRoom,
  macros: readonly Uint8Array[],
): Uint8Array[] {
  macros.forEach((macro, index) => {
    if (index >= count && macro.length > 0) {
      throw macroRoomProblems.error('no-such-macro', { index, count, name: board.name });
    }
    if (macro.includes(END_OF_MACRO)) throw macroRoomProblems.error('macro-holds-zero', { index });
  });
  const all = Array.from({ length: count }, (_, index) => macros[index] ?? new Uint8Array());
  const size = usedBytes(all);
  if (size > bufferBytes) {
    const excess = size - bufferBytes;
    throw macroRoomProblems.error('macros-too-large', { size, limit: bufferBytes, excess });
  }
  return all;
}
