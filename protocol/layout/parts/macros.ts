import { fromHex, sameBytes, toHex } from '../../bytes';
import { invalidData } from '../../formats/layout-file/read';
import type { Keyboard } from '../../hub/context';
import { bytesToScript, macroFormatOf, scriptToBytes } from '../../macros';
import { KeywrightError, type Problem, withCause } from '../../problem';
import {
  assertMacrosFit,
  knownMacros,
  readMacros,
  type StoredMacros,
  writeMacros,
} from '../../features/macros';
import { macroProblems } from '../../features/macros/problems';
import { type Change, type Fitting, mergeLists, type Part } from '../part';
import { backupProblems as problems } from '../../features/backups/problems';

export type Macros = Pick<StoredMacros, 'count' | 'bufferBytes' | 'macros' | 'isDamaged'>;

/** A file does not say which format its macro bytes have, but its numbering does. */
const FIRST_NUMBERING_WITH_DELAYS = 11;

const NOTHING = new Uint8Array();

const at = (index: number, what: Problem): Problem =>
  withCause(problems.problem('at-macro', { index }), what);

const scriptOf = ({ state }: Keyboard, bytes: Uint8Array): string | undefined =>
  bytesToScript(bytes, macroFormatOf(state));

const bytesOf = ({ state }: Keyboard, script: string): Uint8Array =>
  scriptToBytes(script, macroFormatOf(state));

export const macrosPart: Part<Macros> = {
  name: 'macros',
  isExpected: ({ state }) => state.capabilities.macros,
  read: readMacros,

  shownAs: 'macros',
  known: knownMacros,

  save({ macros, isDamaged }, keyboard, warn) {
    if (isDamaged) warn(macroProblems.problem('macros-damaged'));
    const raw: [number, string][] = [];
    const scripts = macros.map((bytes, index) => {
      const script = scriptOf(keyboard, bytes);
      if (script === undefined) warn(at(index, problems.problem('macro-as-bytes')));
      if (!sameBytes(bytes, bytesOf(keyboard, script ?? ''))) raw.push([index, toHex(bytes)]);
      return script ?? '';
    });
    const macroBytes = raw.length > 0 ? Object.fromEntries(raw) : undefined;
    return { macros: scripts, keywright: { macroBytes } };
  },

  check(fitting, current) {
    const { keyboard, file, note, leaveOut } = fitting;
    const { macros: scripts = [], keywright } = file;
    const isUsed = (index: number): boolean =>
      Boolean(scripts[index] || keywright?.macroBytes?.[index]);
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
    const macros = current.macros.map((held, index) => loadMacro(fitting, index, held));
    // Another program may have left a buffer too full to end its empty macros.
    const isHeld = macros.every((bytes, index) => sameBytes(bytes, current.macros[index]));
    try {
      if (!isHeld) assertMacrosFit(keyboard, current, macros);
    } catch (error) {
      if (!(error instanceof KeywrightError)) throw error;
      const refusal = withCause(problems.problem('incomplete'), error.problem);
      leaveOut(withCause(problems.problem('macros-left-out'), error.problem), refusal);
      return undefined;
    }
    return { count, bufferBytes, macros, isDamaged: false };
  },

  diff(from, to, keyboard) {
    const text = (bytes: Uint8Array): string => scriptOf(keyboard, bytes) ?? toHex(bytes);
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

  async write(keyboard, _, to) {
    await writeMacros(keyboard, to.macros);
  },
};

function loadMacro(fitting: Fitting, index: number, held: Uint8Array): Uint8Array {
  const { keyboard, file, leaveOut } = fitting;
  const script = file.macros?.[index];
  if (script === undefined || file.keywright?.omittedMacros?.includes(index)) return held;
  const { numbering, capabilities } = keyboard.state;
  const saved = file.keywright?.numbering ?? numbering;
  const hex = file.keywright?.macroBytes?.[index];
  if (hex) {
    const bytes = fromHex(hex);
    const isSameFormat = saved >= FIRST_NUMBERING_WITH_DELAYS === capabilities.macroDelays;
    // A script that was edited by hand wins over the bytes that it came from.
    if (isSameFormat && (scriptOf(keyboard, bytes) ?? '') === script) return bytes;
    if (!isSameFormat && script === '') {
      leaveOut(at(index, problems.problem('macro-bytes-unfit')));
      return held;
    }
  }
  // VIA spells some bytes in another way than it would write them.
  if (!file.keywright && scriptOf(keyboard, held) === script) return held;
  try {
    return bytesOf(keyboard, script);
  } catch (error) {
    if (!(error instanceof KeywrightError)) throw error;
    if (saved === numbering) throw invalidData(at(index, error.problem));
    leaveOut(at(index, withCause(problems.problem('macro-stays'), error.problem)));
    return held;
  }
}
