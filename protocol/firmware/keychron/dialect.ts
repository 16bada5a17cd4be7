import { sameBytes, startsWith } from '../../bytes';
import { REPORT_BYTES } from '../../link/adapter';
import type { Dialect } from '../../link/wire';
import { viaDialect } from '../via/dialect';
import { CommandId, KeyboardValueId, UNHANDLED } from '../via/ids';
import { AnalogId, ColorId, Command, isKeychronCommand, SettingId, STATUS_AT } from './ids';

const namesOf = (ids: Readonly<Record<string, number>>): Map<number | undefined, string> =>
  new Map(Object.entries(ids).map(([name, id]) => [id, name]));

const NAMES = namesOf(Command);
const SUB_NAMES = new Map<number | undefined, Map<number | undefined, string>>([
  [Command.settings, namesOf(SettingId)],
  [Command.colors, namesOf(ColorId)],
  [Command.analog, namesOf(AnalogId)],
]);

/** A status or a value replaces the arguments, so mostly just the command and sub-command echo. */
export function isReplyTo(request: Uint8Array, reply: Uint8Array): boolean {
  const echoes = (length: number): boolean => startsWith(reply, request.subarray(0, length));
  if (!SUB_NAMES.has(request[0])) return echoes(1);
  if (request[0] !== Command.analog) return echoes(2);
  if (request[1] === AnalogId.readProfile) return echoes(6);
  if (request[1] === AnalogId.getCalibration) return echoes(4);
  if (request[1] !== AnalogId.getTravel || reply[STATUS_AT] !== 0) return echoes(2);
  // The key comes back behind the status.
  return echoes(2) && sameBytes(reply.subarray(3, 5), request.subarray(2, 4));
}

/** The refusal of a missing setting loses the sub-command too. */
const lacksSetting = (request: Uint8Array, reply: Uint8Array): boolean =>
  request[0] === Command.settings &&
  reply.length === REPORT_BYTES &&
  startsWith(reply, [UNHANDLED, 0, ...request.subarray(2)]);

/** What comes unasked (`A3`, `A7 0D`, `A7 11`) is news by VIA's rule for makers' reports. */
export const keychronDialect: Dialect = {
  ...viaDialect,

  // Analog firmware of 2024 and 2025 does so, and only the first reply has all keys.
  mayAnswerTwice: (request) =>
    startsWith(request, [CommandId.getKeyboardValue, KeyboardValueId.switchMatrix]),

  classify(report, request) {
    if (!request || !lacksSetting(request.report, report)) {
      return viaDialect.classify(report, request);
    }
    return report.subarray(1).some((byte) => byte !== 0) ? 'refusal' : 'doubtful-refusal';
  },

  nameOf(request) {
    if (!isKeychronCommand(request[0])) return viaDialect.nameOf(request);
    const parts = ['keychron', NAMES.get(request[0]), SUB_NAMES.get(request[0])?.get(request[1])];
    return parts.filter(Boolean).join('.');
  },
};
