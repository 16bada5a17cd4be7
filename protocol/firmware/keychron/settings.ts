import { sameBytes, startsWith } from '../../bytes';
import {
  changedSlots,
  type DeviceNumber,
  type DeviceSettings,
  type SnapPair,
} from '../../layout/device/settings';
import type { DeviceSettingService } from '../services';
import { Command, SettingId, STATUS_AT } from './ids';
import { readEntries, type Triple, writeEntries } from './pages';
import { askIfPresent, type KeychronContext, send, sendOwedSaves } from './requests';

const FASTEST_HZ = 8000;
/** A report of the rate that is the last reply over again, within this time, is no news. */
const REPEAT_MS = 250;
const SAVE_PAIRS = [Command.settings, SettingId.saveSnapClick];

/** Settings that one request reads. */
interface Group {
  /** Announces it in the reply to `getFeatures`. */
  readonly bit: number;
  readonly getId: number;
}

/** The same for numbers, which one request writes together and stores at once. */
interface NumberGroup extends Group {
  readonly setId: number;
  readonly names: readonly DeviceNumber[];
  decode(reply: DataView): number[];
  encode(values: readonly number[]): number[];
}

const SNAP_CLICK: Group = { bit: 3, getId: SettingId.getSnapClickCount };

/** The rate comes last, since a keyboard may reconnect when it changes. */
const NUMBER_GROUPS: readonly NumberGroup[] = [
  {
    bit: 2,
    getId: SettingId.getDebounce,
    setId: SettingId.setDebounce,
    names: ['debounceMethod', 'debounceMs'],
    decode: (reply) => [reply.getUint8(4), reply.getUint8(5)],
    encode: (values) => [...values],
  },
  {
    bit: 4,
    getId: SettingId.getTimeouts,
    setId: SettingId.setTimeouts,
    names: ['lightsOffSeconds', 'sleepSeconds'],
    decode: (reply) => [reply.getUint16(3, true), reply.getUint16(5, true)],
    encode: (values) => values.flatMap((seconds) => [seconds & 0xff, seconds >> 8]),
  },
  {
    bit: 5,
    getId: SettingId.getReportRate,
    setId: SettingId.setReportRate,
    names: ['reportRateHz'],
    decode: (reply) => [Math.round(FASTEST_HZ / 2 ** reply.getUint8(3))],
    encode: (values) => values.map((hertz) => Math.log2(FASTEST_HZ / hertz)),
  },
];

/** What one connection has found out, so that it is not asked again. */
export interface FoundSettings {
  groups?: readonly Group[];
  lastRate?: { readonly reply: Uint8Array; readonly atMs: number };
}

const toPair = ([rule, first, second]: Triple): SnapPair | null =>
  rule === 0 ? null : { keys: [first, second], rule };
const fromPair = (pair?: SnapPair | null): Triple => (pair ? [pair.rule, ...pair.keys] : [0, 0, 0]);

export function settingService(
  context: KeychronContext,
  found: FoundSettings,
): DeviceSettingService {
  const { wire, beforeWrite, owedSaves } = context;

  async function announcedGroups(): Promise<Group[]> {
    const bits = (await askIfPresent(wire, [Command.settings, SettingId.getFeatures]))?.[5] ?? 0;
    return [...NUMBER_GROUPS, SNAP_CLICK].filter(({ bit }) => bits & (1 << bit));
  }

  /** Undefined only where it was never there. Losing a setting later is a failure. */
  async function readGroup(group: Group): Promise<DeviceSettings | undefined> {
    const request = [Command.settings, group.getId];
    const reply = await (found.groups ? send(wire, request) : askIfPresent(wire, request));
    if (!reply) return undefined;
    if (group.getId === SettingId.getReportRate)
      found.lastRate = { reply, atMs: performance.now() };
    const numbers = NUMBER_GROUPS.find((each) => each === group);
    if (numbers) {
      const values = numbers.decode(new DataView(reply.buffer, reply.byteOffset));
      return Object.fromEntries(numbers.names.map((name, at) => [name, values[at]]));
    }
    const slots = Array(reply[STATUS_AT + 1] ?? 0).keys();
    const entries = await readEntries(wire, [Command.settings, SettingId.getSnapClick], slots);
    return entries.size > 0 ? { snapClick: [...entries.values()].map(toPair) } : {};
  }

  async function writePairs(slots: readonly number[], to: DeviceSettings): Promise<void> {
    const entries = new Map(slots.map((slot) => [slot, fromPair(to.snapClick?.[slot])]));
    await owedSaves.add(SAVE_PAIRS);
    await writeEntries(wire, [Command.settings, SettingId.setSnapClick], entries);
    await send(wire, SAVE_PAIRS);
    await owedSaves.remove(SAVE_PAIRS);
  }

  /** Firmware that answers twice would otherwise be read for ever. */
  function isRepeat(report: Uint8Array): boolean {
    const { lastRate } = found;
    found.lastRate = undefined;
    return (
      sameBytes(report, lastRate?.reply) && performance.now() - (lastRate?.atMs ?? 0) < REPEAT_MS
    );
  }

  return {
    async read() {
      const settings = {};
      const present: Group[] = [];
      for (const group of found.groups ?? (await announcedGroups())) {
        const values = await readGroup(group);
        if (values) present.push(group);
        Object.assign(settings, values);
      }
      found.groups = present;
      return settings;
    },

    async write(from, to) {
      const held = { ...from };
      await beforeWrite({ part: 'deviceSettings' });
      const slots = changedSlots(from, to);
      if (slots.length > 0) {
        await writePairs(slots, to);
        Object.assign(held, await readGroup(SNAP_CLICK));
      }
      for (const group of NUMBER_GROUPS) {
        const values = group.names.flatMap((name) => to[name] ?? from[name] ?? []);
        if (group.names.every((name, at) => (from[name] ?? values[at]) === values[at])) continue;
        await send(wire, [Command.settings, group.setId, ...group.encode(values)]);
        Object.assign(held, await readGroup(group));
      }
      return held;
    },

    commitOwed: () => sendOwedSaves(context, Command.settings),

    onChanged: (listener) =>
      wire.onNews((report) => {
        if (startsWith(report, [Command.settings, SettingId.wasReset])) listener('everything');
        const isRate = startsWith(report, [Command.settings, SettingId.getReportRate]);
        if (isRate && !isRepeat(report)) listener('settings');
      }),
  };
}
