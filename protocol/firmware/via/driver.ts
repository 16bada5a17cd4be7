import { NEWEST_KEYCODE_VERSION, type Numbering, numberingForProtocol } from '../../keycodes';
import type { Link } from '../../link/link';
import type { Problem } from '../../problem';
import { readU16, readU32, readU8, toHex } from '../../bytes';
import { CommandId, KeyboardValueId } from './ids';
import { viaProblems } from './problems';

export const Protocol = {
  oldest: 7,
  buffers: 8,
  switchMatrix: 9,
  /** What Vial firmware reports, whatever its age. */
  vial: 9,
  encoders: 10,
  v3: 11,
  keycodeVersion: 13,
  newest: 13,
} as const;

const DEFAULT_LAYER_COUNT = 4;
export const MAX_LAYERS = 32;
/** From this version of its own protocol, Vial numbers keycodes as VIA protocol 12 does. */
const VIAL_RENUMBERED = 6;
const VIAL_PROBES = 4;

export interface Firmware {
  readonly protocol: number;
  readonly isVial: boolean;
  readonly numbering: Numbering;
  readonly layerCount: number;
  readonly firmwareVersion?: number;
  readonly notices: readonly Problem[];
}

export async function readProtocol(link: Link): Promise<number> {
  const request = [CommandId.getProtocolVersion];
  // A refusal is final for this keyboard, and one alone may have been meant for another program.
  const reply = (await link.ask(request)) ?? (await link.ask(request));
  const protocol = reply ? readU16(reply, 1) : 0;
  if (protocol < Protocol.oldest) throw viaProblems.error('invalid-protocol', { protocol });
  return protocol;
}

/** Asks what decides how the keyboard must be spoken to. It writes nothing. */
export async function readFirmware(link: Link, protocol: number): Promise<Firmware> {
  const vialProtocol = protocol === Protocol.vial ? await readVialProtocol(link) : undefined;
  const isVial = vialProtocol !== undefined;
  const notices: Problem[] = [];
  if (isVial) notices.push(viaProblems.problem('vial'));
  if (protocol > Protocol.newest) {
    notices.push(viaProblems.problem('newer-protocol', { protocol, newest: Protocol.newest }));
  } else if (protocol >= Protocol.keycodeVersion) {
    notices.push(...(await keycodeVersionNotices(link)));
  }
  return {
    protocol,
    isVial,
    numbering: isVial && vialProtocol >= VIAL_RENUMBERED ? 12 : numberingForProtocol(protocol),
    layerCount: protocol >= Protocol.buffers ? await readLayerCount(link) : DEFAULT_LAYER_COUNT,
    firmwareVersion: protocol >= Protocol.v3 ? await readFirmwareVersion(link) : undefined,
    notices,
  };
}

async function readLayerCount(link: Link): Promise<number> {
  const count = readU8(await link.request([CommandId.getLayerCount]), 1);
  if (count > MAX_LAYERS) throw viaProblems.error('too-many-layers', { count, limit: MAX_LAYERS });
  return count;
}

async function readFirmwareVersion(link: Link): Promise<number | undefined> {
  const reply = await link.ask([CommandId.getKeyboardValue, KeyboardValueId.firmwareVersion]);
  return reply && readU32(reply, 2);
}

async function keycodeVersionNotices(link: Link): Promise<Problem[]> {
  const reply = await link.ask([CommandId.getKeyboardValue, KeyboardValueId.keycodeVersion]);
  if (!reply) return [];
  const decimal = (from: number, to: number): number => Number(toHex(reply.slice(from, to), ''));
  const version = [decimal(2, 3), decimal(3, 4), decimal(4, 6)].join('.');
  const newest = NEWEST_KEYCODE_VERSION;
  const isNewer = version.localeCompare(newest, 'en', { numeric: true }) > 0;
  return isNewer ? [viaProblems.problem('newer-keycodes', { version, newest })] : [];
}

/** A small little-endian number and the keyboard's id, or else the probe's echo. */
function mayAnswerVialProbe(reply: Uint8Array): boolean {
  const hasId = reply.subarray(4, 12).some((byte) => byte !== 0);
  return !(reply[1] || reply[2] || reply[3]) && (hasId || reply[0] === CommandId.vial);
}

/**
 * Vial's reply has no echo, so another program's reply could pass for it, and the numbering hangs
 * on it. It counts only when it comes twice in a row.
 */
async function readVialProtocol(link: Link): Promise<number | undefined> {
  let previous: string | undefined;
  for (let probe = 0; probe < VIAL_PROBES; probe++) {
    const reply = await link.ask([CommandId.vial, 0], { matches: mayAnswerVialProbe });
    // Some vendors' firmware echoes what it does not know.
    const vialProtocol = reply?.[0] === CommandId.vial ? undefined : reply?.[0];
    const answer = reply ? toHex(reply) : 'refused';
    if (answer === previous) return vialProtocol;
    previous = answer;
  }
  throw viaProblems.error('unclear-firmware');
}
