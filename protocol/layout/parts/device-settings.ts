import * as z from 'zod/mini';
import { isRecord } from '../../formats/file-kind';
import { MemberReader } from '../../formats/layout-file/members';
import { count } from '../../formats/numbers';
import { formatForStorage } from '../../keycodes';
import { withCause } from '../../problem';
import { inWords } from '../change';
import { numberFault, pairFault } from '../device/checks';
import { deviceProblems as problems, deviceWords as words } from '../device/problems';
import {
  changedSlots,
  DEVICE_NUMBER_NAMES,
  type DeviceNumber,
  type DeviceSettings,
  hasDeviceSettings,
  isSamePair,
  listNumbers,
  type SnapPair,
} from '../device/settings';
import { numberWords, pairWords, slotWords } from '../device/words';
import type { FileCheck, PartFormat } from '../part-format';
import { leftOut } from '../problems';
import { englishFor } from '../words/wording';
import { loadKeycode } from './keycode-text';

const PATH = ['keywright', 'deviceSettings'];
const MAX_NAME_LENGTH = 40;
/** Slots are numbered in one byte. */
const MAX_SLOTS = 255;

const savedPair = z.nullable(z.object({ keys: z.tuple([z.string(), z.string()]), rule: count }));

type Slots = NonNullable<DeviceSettings['snapClick']>;

function checkNumbers(
  fileCheck: FileCheck,
  reader: MemberReader,
  given: Record<string, unknown>,
  held: DeviceSettings,
): DeviceSettings {
  const numbers: Partial<Record<DeviceNumber, number>> = {};
  for (const [text, member] of Object.entries(given)) {
    const name = DEVICE_NUMBER_NAMES.find((each) => each === text);
    if (!name) {
      const params = { name: text.slice(0, MAX_NAME_LENGTH) };
      fileCheck.note(problems.problem('unknown-device-setting', params));
    } else if (held[name] === undefined) {
      fileCheck.note(withCause(problems.problem('no-device-setting'), words.problem(name)));
    } else {
      const value = reader.value(count, member, [...PATH, name]);
      if (value === undefined || value === held[name]) continue;
      const fault = numberFault(name, value);
      if (fault) fileCheck.leaveOut(leftOut(fault));
      else numbers[name] = value;
    }
  }
  return numbers;
}

/** A list that ends early empties the slots after it, so that the keyboard has just the file's pairs. */
function checkPairs(
  fileCheck: FileCheck,
  reader: MemberReader,
  given: unknown,
  held: Slots,
): Slots {
  const saved = reader.values(savedPair, given, [...PATH, 'snapClick']);
  if (!saved) return held;
  for (const [slot, pair] of saved.entries()) {
    if (!pair || slot < held.length) continue;
    const params = { number: slot + 1, slots: held.length };
    if (held.length > 0) fileCheck.leaveOut(problems.problem('surplus-snap-pair', params));
    else fileCheck.note(withCause(problems.problem('no-device-setting'), slotWords(slot)));
  }
  return held.map((own, slot) => {
    const pair = slot < saved.length ? saved[slot] : null;
    if (!pair) return pair === null ? null : own;
    const [first, second] = pair.keys.map((text) =>
      loadKeycode(fileCheck, text, () => slotWords(slot)),
    );
    if (first === undefined || second === undefined) return own;
    const wanted: SnapPair = { keys: [first, second], rule: pair.rule };
    const fault = isSamePair(wanted, own)
      ? undefined
      : pairFault(wanted, fileCheck.board.numbering);
    if (fault) fileCheck.leaveOut(leftOut(fault));
    return fault ? own : wanted;
  });
}

/** Settings with a place for each that a file gives. A number has no empty value, so it is the file's. */
export function blankDeviceSettings(given: unknown): DeviceSettings | undefined {
  if (!isRecord(given)) return undefined;
  const { snapClick } = given;
  const slotCount = Array.isArray(snapClick) ? Math.min(snapClick.length, MAX_SLOTS) : 0;
  const names = DEVICE_NUMBER_NAMES.filter((name) => count.safeParse(given[name]).success);
  const blank: DeviceSettings = {
    ...Object.fromEntries(names.map((name) => [name, given[name]])),
    ...(slotCount > 0 && { snapClick: Array<null>(slotCount).fill(null) }),
  };
  return hasDeviceSettings(blank) ? blank : undefined;
}

export const deviceSettingsFormat: PartFormat<DeviceSettings> = {
  name: 'deviceSettings',
  isExpected: ({ capabilities }) => Boolean(capabilities.deviceSettings),

  save(settings, { numbering }) {
    if (!hasDeviceSettings(settings)) return {};
    const snapClick = settings.snapClick?.map(
      (pair) =>
        pair && { keys: pair.keys.map((key) => formatForStorage(key, numbering)), rule: pair.rule },
    );
    const numbers = Object.fromEntries(listNumbers(settings));
    return { keywright: { deviceSettings: { ...numbers, ...(snapClick && { snapClick }) } } };
  },

  check(fileCheck, current) {
    const given = fileCheck.file.keywright?.deviceSettings;
    if (given === undefined) return undefined;
    if (!current || !hasDeviceSettings(current)) {
      fileCheck.note(problems.problem('no-device-settings'));
      return current;
    }
    const reader = new MemberReader(fileCheck.fileName);
    const { snapClick: pairs, ...rest } = reader.record(given, PATH) ?? {};
    const numbers = checkNumbers(fileCheck, reader, rest, current);
    const snapClick = pairs ? checkPairs(fileCheck, reader, pairs, current.snapClick ?? []) : [];
    for (const fault of reader.faults) fileCheck.leaveOut(leftOut(fault));
    return { ...current, ...numbers, ...(snapClick.length > 0 && { snapClick }) };
  },

  diff(from, to, board) {
    const numbers = listNumbers(to).flatMap(([name, value]) => {
      const old = from[name] ?? value;
      if (old === value) return [];
      return inWords('deviceSettings', name, {
        label: words.problem(name),
        from: numberWords(name, old),
        to: numberWords(name, value),
      });
    });
    const pairs = changedSlots(from, to).map((slot) =>
      inWords('deviceSettings', `snapClick/${slot}`, {
        label: slotWords(slot),
        from: pairWords(from.snapClick?.[slot], englishFor(board)),
        to: pairWords(to.snapClick?.[slot], englishFor(board)),
      }),
    );
    return [...numbers, ...pairs];
  },

  merge({ from, to, held }, choose) {
    const numbers = listNumbers(held).map(([name, value]) => [
      name,
      choose({ from: from[name] ?? value, to: to[name] ?? value, held: value }),
    ]);
    const snapClick = held.snapClick?.map((pair, slot) => {
      const [old = pair, wanted = pair] = [from.snapClick?.[slot], to.snapClick?.[slot]];
      return choose({ from: old, to: wanted, held: pair });
    });
    return { ...(Object.fromEntries(numbers) as DeviceSettings), ...(snapClick && { snapClick }) };
  },
};
