import { sameBytes } from '../../bytes';
import type { MacroService, Services } from '../../firmware/services';
import type { Keyboard } from '../../hub/context';
import type { Macros } from '../../layout/layout';
import { decodeSteps, type MacroFormat, macroFormatOf, printScript } from '../../macros';
import { type MacroRoom, splitMacros, usedBytes } from '../../macros/buffer';
import { isSameJson } from '../../same-json';
import { type Journal, listJournals, macrosOf } from './journal';
import { macroProblems } from './problems';
import { resumeSaves } from './resume';
import { macroServiceOf } from './service';
import type { InterruptedSave, Macro, MacroState } from './state';

export interface StoredMacros extends Macros {
  /** The start of the buffer, as far as it was read. */
  readonly image: Uint8Array;
  readonly interrupted?: Journal;
}

/**
 * The macros, fresh from the keyboard; undefined where it has none. An interrupted save is dealt
 * with first, and the state follows what was read. The caller holds the lock.
 */
export async function readMacros(keyboard: Keyboard): Promise<StoredMacros | undefined> {
  keyboard.assertAllows('secrets');
  const room = await keyboard.services.macros?.readRoom();
  return room && hasRoom(room) ? readWithin(keyboard, room, true) : undefined;
}

/** For a keyboard with no interrupted save. It neither needs the lock nor publishes. */
export async function peekMacros({ macros: service }: Services): Promise<StoredMacros | undefined> {
  const room = await service?.readRoom();
  return service && room && hasRoom(room) ? readBuffer(service, room) : undefined;
}

/** As `readMacros`, and a keyboard without macros is an error. */
export async function requireMacros(
  keyboard: Keyboard,
  { resumes = true } = {},
): Promise<StoredMacros> {
  keyboard.assertAllows('secrets');
  const room = await keyboard.services.macros?.readRoom();
  if (!room) throw macroProblems.error('no-macros');
  if (!hasRoom(room)) throw macroProblems.error('macros-disabled');
  return readWithin(keyboard, room, resumes);
}

const hasRoom = ({ count, bufferBytes }: MacroRoom): boolean => count > 0 && bufferBytes >= count;

async function readWithin(
  keyboard: Keyboard,
  room: MacroRoom,
  resumes: boolean,
): Promise<StoredMacros> {
  const interrupted = resumes
    ? await resumeSaves(keyboard, room)
    : (await listJournals(keyboard, room))[0];
  const stored = { ...(await readBuffer(macroServiceOf(keyboard), room)), interrupted };
  publishMacros(keyboard, stored);
  return stored;
}

async function readBuffer(service: MacroService, room: MacroRoom): Promise<StoredMacros> {
  const isDamaged = await service.isMarked(room);
  const image = await service.readUsedPart(room);
  const macros = splitMacros(image, room.count);
  // Noise can leave no room for the ends of the macros after it.
  for (let at = room.count - 1; isDamaged && usedBytes(macros) > room.bufferBytes; at--) {
    macros[at] = new Uint8Array();
  }
  return { ...room, macros, isDamaged, image };
}

const lastSeen = new WeakMap<Keyboard, Omit<StoredMacros, 'image'>>();

/** The macros as they were last read or written. It sends no report. */
export const knownMacros = (keyboard: Keyboard): Omit<StoredMacros, 'image'> | undefined =>
  keyboard.state.macros?.status === 'ready' ? lastSeen.get(keyboard) : undefined;

export function publishMacros(keyboard: Keyboard, stored: Omit<StoredMacros, 'image'>): MacroState {
  const earlier = lastSeen.get(keyboard)?.macros;
  lastSeen.set(keyboard, stored);
  const { macros, bufferBytes, isDamaged, interrupted } = stored;
  const format = macroFormatOf(keyboard.state);
  const value: MacroState = {
    macros: macros.map((bytes) => describeMacro(bytes, format)),
    bufferBytes,
    usedBytes: usedBytes(macros),
    isDamaged,
    ...(interrupted && { interrupted: describeSave(interrupted) }),
  };
  const loaded = { status: 'ready', value } as const;
  // Two macros that cannot be read may look alike, and history watches the state for changes.
  const hasNewBytes = macros.some((bytes, at) => !sameBytes(bytes, earlier?.[at]));
  if (hasNewBytes || !isSameJson(loaded, keyboard.state.macros)) {
    keyboard.publish('macros', loaded);
  }
  return value;
}

function describeMacro(bytes: Uint8Array, format: MacroFormat): Macro {
  const { steps, problem } = decodeSteps(bytes, format);
  const sizeBytes = bytes.length;
  return steps ? { sizeBytes, script: printScript(steps, format) } : { sizeBytes, problem };
}

function describeSave(journal: Journal): InterruptedSave {
  const before = macrosOf(journal, 'before');
  const indexes = macrosOf(journal, 'after').flatMap((macro, at) =>
    sameBytes(macro, before[at]) ? [] : [at],
  );
  return { startedAt: journal.startedAt, indexes };
}
