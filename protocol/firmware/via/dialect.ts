import { toHex } from '../../bytes';
import { CommandId, KeyboardValueId } from './ids';

const NAMES = new Map<number | undefined, string>(
  Object.entries(CommandId).map(([name, id]) => [id, name]),
);

export function commandName(report: Uint8Array): string {
  return NAMES.get(report[0]) ?? `0x${toHex(report.subarray(0, 1))}`;
}

const PUBLIC_VALUE_IDS = new Set<number | undefined>(
  Object.values(KeyboardValueId).filter((id) => id !== KeyboardValueId.switchMatrix),
);

/** Macros hold passwords and the matrix holds key presses. An unknown report may be either, damaged. */
function isPrivate([command, valueId]: Uint8Array): boolean {
  return (
    !NAMES.has(command) ||
    command === CommandId.getMacroBuffer ||
    command === CommandId.setMacroBuffer ||
    (command === CommandId.getKeyboardValue && !PUBLIC_VALUE_IDS.has(valueId))
  );
}

/** A report for a log: without its trailing zeros, and without anything private. */
export function describeReport(report: Uint8Array, request: Uint8Array = report): string {
  if (isPrivate(report) || isPrivate(request)) return `${toHex(report.subarray(0, 2))} …`;
  return toHex(report.subarray(0, Math.max(1, report.findLastIndex((byte) => byte !== 0) + 1)));
}
