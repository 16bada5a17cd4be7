import { startsWith, toHex } from '../../bytes';
import { REPORT_BYTES } from '../../link/adapter';
import type { Dialect, OpenRequest, ReportKind } from '../../link/wire';
import { CommandId, KeyboardValueId, UNHANDLED } from './ids';

const NAMES = new Map<number | undefined, string>(
  Object.entries(CommandId).map(([name, id]) => [id, name]),
);

/** Starts a report that firmware sends unasked, when it has changed menu values itself. */
const VALUES_CHANGED = [0x16, 0x01];

function nameOf(report: Uint8Array): string {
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

/** Without its trailing zeros. */
function describe(report: Uint8Array, request: Uint8Array): string {
  if (isPrivate(report) || isPrivate(request)) return `${toHex(report.subarray(0, 2))} …`;
  return toHex(report.subarray(0, Math.max(1, report.findLastIndex((byte) => byte !== 0) + 1)));
}

/** A refusal is the request itself, with `UNHANDLED` in place of its command id. */
export function isRefusalOf(request: Uint8Array, reply: Uint8Array): boolean {
  return reply[0] === UNHANDLED && request.every((byte, at) => at === 0 || reply[at] === byte);
}

function classify(report: Uint8Array, request: OpenRequest | undefined): ReportKind {
  if (startsWith(report, VALUES_CHANGED)) return 'news';
  if (!request || report.length < REPORT_BYTES) return 'stray';
  if (isRefusalOf(request.report, report)) {
    // Without its command id, the refusal of a request that has no parameters looks like anybody's.
    return request.report.subarray(1).some((byte) => byte !== 0) ? 'refusal' : 'doubtful-refusal';
  }
  if (!request.matches(report)) return 'stray';
  return report[0] === UNHANDLED ? 'refusal' : 'reply';
}

export const viaDialect: Dialect = {
  fence: [CommandId.getProtocolVersion],
  classify,
  nameOf,
  describe,
};
