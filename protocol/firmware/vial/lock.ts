// The requests of Vial's lock.
import { sameBytes, startsWith } from '../../bytes';
import { REPORT_BYTES } from '../../link/adapter';
import type { Wire } from '../../link/wire';
import type { ServiceContext } from '../driver';
import type { LockService, LockState, Unlocking, UnlockKey } from '../lock';
import { lockProblems } from '../problems';
import { versionReplyOf } from '../via/driver';
import { VIAL_PREFIX, VialCommand } from './ids';
import { vialProblems } from './problems';
import { askByForm, askTagged, askUntilSame, send } from './requests';

const NO_KEY = 0xff;
const STEPS = 50;
/** Firmware takes a step only if more than 100 ms have passed since the last. */
const POLL_MS = 200;
/** A poll's reply has three values. Programs may put a tag in the last four bytes of the report. */
const POLL_BLANK = [3, -4] as const;

const NO_LOCK: LockState = { status: 'none', keys: [] };

function keysIn(reply: Uint8Array): UnlockKey[] {
  const end = reply.findLastIndex((byte) => byte !== NO_KEY) + 1;
  return Array.from({ length: Math.ceil(end / 2) - 1 }, (_, at) => ({
    row: reply[2 + 2 * at] ?? NO_KEY,
    col: reply[3 + 2 * at] ?? NO_KEY,
  }));
}

/** Two flags, and then keys that all differ. */
export function mayBeState(reply: Uint8Array): boolean {
  if (reply.subarray(0, 2).some((flag) => flag > 1)) return false;
  const keys = keysIn(reply);
  const areReal = keys.every(({ row, col }) => row !== NO_KEY && col !== NO_KEY);
  return areReal && new Set(keys.map(({ row, col }) => `${row},${col}`)).size === keys.length;
}

/** Whether a report answers some program's poll of an unlock that is not over. */
export const isPollReply = (report: Uint8Array): boolean =>
  report.length === REPORT_BYTES &&
  (startsWith(report, [0, 1]) || startsWith(report, [1, 1])) &&
  (report[2] ?? 0) <= STEPS &&
  report.subarray(...POLL_BLANK).every((byte) => byte === 0);

const progressIn = ([, , stepsLeft = STEPS]: Uint8Array): number =>
  Math.max(0, STEPS - stepsLeft) / STEPS;

/** Reads one keyboard's lock. */
export class LockReader {
  /** The keys never change, so once they are known they serve as the echo that the reply lacks. */
  #keyBytes?: Uint8Array;

  async read(wire: Wire): Promise<LockState> {
    const known = this.#keyBytes;
    const request = [VialCommand.getLockState];
    const hasKeys = (reply: Uint8Array): boolean =>
      mayBeState(reply) && sameBytes(reply.subarray(2), known);
    const reply = await (known
      ? askByForm(wire, request, hasKeys)
      : askUntilSame(wire, request, mayBeState));
    if (!reply && known) throw vialProblems.error('not-reported');
    if (!reply) return NO_LOCK;
    this.#keyBytes = reply.slice(2);
    const [isUnlocked, isUnlocking] = reply;
    const keys = keysIn(reply);
    if (isUnlocking) return { status: 'unlocking', keys };
    if (!isUnlocked) return { status: 'locked', keys };
    return keys.length > 0 ? { status: 'unlocked', keys } : NO_LOCK;
  }
}

function unlockingOf(wire: Wire, reader: LockReader, keys: readonly UnlockKey[]): Unlocking {
  const isOver = async (): Promise<boolean> => (await reader.read(wire)).status !== 'unlocking';
  return {
    keys,
    pollMs: POLL_MS,
    isOver,

    async poll() {
      const reply = await askTagged(wire, [VialCommand.pollUnlocking]);
      if (!reply) return (await isOver()) ? undefined : 0;
      return reply[1] ? progressIn(reply) : undefined;
    },

    onOtherPoll: (listener) =>
      wire.onNews((report) => isPollReply(report) && listener(progressIn(report))),
  };
}

/** In mid-unlock, Vial echoes even the request for its VIA protocol. Others cost no report here. */
export async function findUnlocking(wire: Wire): Promise<Unlocking | undefined> {
  const versionReply = await versionReplyOf(wire);
  if (!versionReply?.subarray(1).every((byte) => byte === 0)) return undefined;
  const reader = new LockReader();
  const { status, keys } = await reader.read(wire);
  if (status === 'none') return undefined;
  // The unlock has ended since the first request, and the next try will find that.
  if (status !== 'unlocking') throw vialProblems.error('unclear-firmware');
  if (keys.length === 0) throw lockProblems.error('unlock-stuck');
  return unlockingOf(wire, reader, keys);
}

export function lockService(
  { wire, onLock }: ServiceContext,
  reader: LockReader,
  guards: LockService['guards'],
): LockService {
  async function read(): Promise<LockState> {
    const state = await reader.read(wire);
    onLock?.(state);
    if (state.status === 'unlocking') throw lockProblems.error('keyboard-unlocking');
    return state;
  }

  return {
    read,
    guards,

    async start() {
      // A build without a lock would never finish.
      const { status, keys } = await read();
      if (status !== 'locked') return undefined;
      await send(wire, [VialCommand.startUnlocking]);
      return unlockingOf(wire, reader, keys);
    },

    async lock() {
      await send(wire, [VialCommand.lock]);
      return read();
    },

    // Every program that has the keyboard open gets its replies, so nothing needs to be polled.
    onTouched: (listener) =>
      wire.onNews((report) => {
        const isEchoOf = (command: number): boolean => startsWith(report, [VIAL_PREFIX, command]);
        if (isEchoOf(VialCommand.startUnlocking) || isEchoOf(VialCommand.lock)) listener();
      }),
  };
}
