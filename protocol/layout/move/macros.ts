import { decodeActions, encodeSteps, keyFaultIn, macroFormatOf } from '../../macros';
import { usedBytes } from '../../macros/buffer';
import { withoutChords } from '../../macros/steps';
import { KeywrightError, type Problem, withCause } from '../../problem';
import type { Macros } from '../layout';
import { layoutProblems, leftOut } from '../problems';
import type { Move } from './context';
import type { KeycodeCarrier } from './keycodes';
import { moveProblems as problems } from './problems';

const NOTHING = new Uint8Array();

const at = (index: number, what: Problem): Problem =>
  withCause(layoutProblems.problem('at-macro', { index }), what);

/**
 * Each macro keeps its number. A slot that the source leaves empty keeps the target's own macro, unless
 * it is among those that the source's keys play, which would then type something unexpected.
 */
export function moveMacros(
  move: Move,
  carrier: KeycodeCarrier,
  played: ReadonlySet<number>,
): Macros | undefined {
  const { source, target, note } = move;
  const [given = [], held] = [source.layout.macros?.macros, target.layout.macros];
  for (const index of source.privateMacros ?? []) {
    note(at(index, layoutProblems.problem('macro-private')));
  }
  const used = [...given.keys()].filter((index) => given[index]?.length);
  if (!held) {
    if (used.length > 0) note(layoutProblems.problem('macros-unsupported'));
    return undefined;
  }
  const { count, bufferBytes } = held;
  const wanted = new Map<number, Uint8Array>();
  for (const [index, bytes] of given.entries()) {
    const isPlayed = played.has(index) && !source.privateMacros?.includes(index);
    if (bytes.length === 0 && !isPlayed) continue;
    const moved = index < count ? moveMacro(move, carrier, index, bytes) : undefined;
    if (moved) wanted.set(index, moved);
    else carrier.lostMacros.add(index);
    if (index >= count && bytes.length > 0) {
      note(layoutProblems.problem('surplus-macro', { index, count }));
    }
  }
  if (wanted.size === 0) return undefined;

  // What is left in a damaged buffer plays nothing. Those that shrink go first, since they make room.
  const macros = held.macros.map((bytes) => (held.isDamaged ? NOTHING : bytes));
  const grows = ([index, bytes]: [number, Uint8Array]): number =>
    Number(bytes.length > (macros[index]?.length ?? 0));
  const tooLarge: string[] = [];
  for (const entry of [...wanted].sort((one, other) => grows(one) - grows(other))) {
    const [index, bytes] = entry;
    if (!grows(entry) || usedBytes(macros.with(index, bytes)) <= bufferBytes) macros[index] = bytes;
    else {
      carrier.lostMacros.add(index);
      tooLarge.push(`M${index}`);
    }
  }
  if (tooLarge[0]) note(layoutProblems.problem('macros-left-out', { slots: tooLarge.join(', ') }));
  return { count, bufferBytes, macros, isDamaged: false };
}

function moveMacro(
  { source, target, note }: Move,
  carrier: KeycodeCarrier,
  index: number,
  bytes: Uint8Array,
): Uint8Array | undefined {
  const anyText = { anyText: true };
  try {
    const { steps, problem } = decodeActions(bytes, macroFormatOf(source.board), anyText);
    if (!steps) throw new KeywrightError(problem);
    const moved = withoutChords(steps).map((step) => {
      if (!('key' in step)) return step;
      const key = carrier.carry(step.key);
      if (key === undefined) throw problems.error('macro-unfit');
      return { ...step, key };
    });
    const encoded = encodeSteps(moved, macroFormatOf(target.board), anyText);
    const fault = keyFaultIn(moved, target.board);
    if (fault) note(at(index, fault));
    return encoded;
  } catch (error) {
    if (!(error instanceof KeywrightError)) throw error;
    note(leftOut(at(index, error.problem)));
    return undefined;
  }
}
