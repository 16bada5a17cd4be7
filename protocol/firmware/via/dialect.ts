import { startsWith, toHex } from '../../bytes';
import { REPORT_BYTES } from '../../link/adapter';
import type { Dialect, OpenRequest, ReportKind } from '../../link/wire';
import { CommandId, KeyboardValueId, UNHANDLED } from './ids';

const NAMES = new Map<number | undefined, string>(
  Object.entries(CommandId).map(([name, id]) => [id, name]),
);

/** Starts a report that firmware sends unasked, when it has changed menu values itself. */
export const VALUES_CHANGED = [0x16, 0x01];

/** VIA's command ids stay below this. Makers put their own above it, and send some unasked. */
const FIRST_MAKER_ID = 0x80;

/** Evision's firmware writes this over the start of a request that it lacks. */
export const EVISION_REFUSAL = [CommandId.getProtocolVersion, 0, 9];

/** How many bytes say what a request asks for, where the command id alone does not. */
const KIND_BYTES = new Map<number | undefined, number>([
  [CommandId.getKeyboardValue, 2],
  [CommandId.setKeyboardValue, 2],
  [CommandId.setCustomValue, 3],
  [CommandId.getCustomValue, 3],
  [CommandId.saveCustomValues, 2],
]);

const kindOf = (request: Uint8Array): Uint8Array =>
  request.subarray(0, KIND_BYTES.get(request[0]) ?? (NAMES.has(request[0]) ? 1 : 2));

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

/** With nothing after its first three bytes, such a reply may as well be the protocol version. */
function isEvisionRefusalOf(request: Uint8Array, reply: Uint8Array): boolean {
  const rest = request.subarray(EVISION_REFUSAL.length);
  return rest.some((byte) => byte !== 0) && startsWith(reply, [...EVISION_REFUSAL, ...rest]);
}

function classifyUnexpected([id = 0]: Uint8Array): ReportKind {
  return id >= FIRST_MAKER_ID && id !== UNHANDLED ? 'news' : 'stray';
}

function classify(report: Uint8Array, request: OpenRequest | undefined): ReportKind {
  if (startsWith(report, VALUES_CHANGED)) return 'news';
  if (!request || report.length < REPORT_BYTES) return classifyUnexpected(report);
  if (isRefusalOf(request.report, report)) {
    // Without its command id, the refusal of a request that has no parameters looks like anybody's.
    return request.report.subarray(1).some((byte) => byte !== 0) ? 'refusal' : 'doubtful-refusal';
  }
  if (request.matches(report)) return report[0] === UNHANDLED ? 'refusal' : 'reply';
  return isEvisionRefusalOf(request.report, report) ? 'refusal' : classifyUnexpected(report);
}

export const viaDialect: Dialect = {
  fence: [CommandId.getProtocolVersion],
  classify,
  kindOf,
  nameOf,
  describe,
};
