import { readU16, readU32, readU8, toHex } from '../../bytes';
import type { Definition, DefinitionVersion, VersionedDefinition } from '../../definitions/types';
import { MAX_LAYERS } from '../../formats/layout-file/schema';
import { NEWEST_KEYCODE_VERSION, numberingForProtocol } from '../../keycodes';
import type { Wire } from '../../link/wire';
import { oncePer } from '../../once-per';
import { type Problem, withCause } from '../../problem';
import { modelName } from '../../product-name';
import type { Candidate, Driver, Family } from '../driver';
import { viaDialect } from './dialect';
import { encoderService } from './encoders';
import { identityService } from './identity';
import { CommandId, KeyboardValueId, Protocol } from './ids';
import { keymapService } from './keymap';
import { layoutOptionService } from './layout-options';
import { macroService } from './macros';
import { matrixService } from './matrix';
import { viaDefinitionProblems, viaProblems } from './problems';
import { askTwice, readValue } from './requests';
import { resetService } from './reset';
import { viaSurvey } from './survey';
import { valueService } from './values';

const DEFAULT_LAYER_COUNT = 4;
const VERSION_TRIES = 4;

export const via: Family = { dialect: viaDialect, detect: viaDriver, survey: viaSurvey };

/** Each family that extends VIA begins with this, and the keyboard is asked only once. */
export async function viaDriver(candidate: Candidate): Promise<Driver> {
  const reply = await versionReplyOf(candidate.wire);
  const protocol = reply ? readU16(reply, 1) : 0;
  if (protocol < Protocol.oldest) throw viaProblems.error('invalid-protocol', { protocol });
  return driverOfProtocol(candidate, protocol);
}

export function driverOfProtocol({ wire, info }: Candidate, protocol: number): Driver {
  const keymapWays = {
    hasBuffer: protocol >= Protocol.buffers,
    takesAnyLayer: protocol < Protocol.v3,
  };
  const definitionVersion = protocol >= Protocol.v3 ? 'v3' : 'v2';
  return {
    protocol,
    model: modelName(info),
    definitionVersion,

    async readFirmware(definition) {
      const notices = await protocolNotices(wire, protocol);
      const layerCount =
        protocol >= Protocol.buffers ? await readLayerCount(wire) : DEFAULT_LAYER_COUNT;
      return {
        numbering: numberingForProtocol(protocol),
        layerCount: layerCount ?? DEFAULT_LAYER_COUNT,
        lacks: layerCount === undefined ? ['layerCount'] : [],
        firmwareVersion: protocol >= Protocol.v3 ? await readFirmwareVersion(wire) : undefined,
        hasMacroDelays: protocol >= Protocol.v3,
        isUnknown: protocol > Protocol.newest,
        notices: [...notices, ...definitionNotices(definitionVersion, definition)],
      };
    },

    services(context) {
      const { optionKeys, labels = [] } = context.definition.layouts;
      const hasOptions = labels.length > 0 && Object.keys(optionKeys).length > 0;
      return {
        keymap: keymapService(
          context,
          context.isMatrixUncertain ? { hasBuffer: false } : keymapWays,
        ),
        encoders: protocol >= Protocol.encoders ? encoderService(context) : undefined,
        layoutOptions: hasOptions ? layoutOptionService(context) : undefined,
        macros: protocol >= Protocol.buffers ? macroService(context) : undefined,
        values: context.version === definitionVersion ? valueService(context) : undefined,
        matrix: protocol >= Protocol.switchMatrix ? matrixService(context, protocol) : undefined,
        reset: resetService(context),
        identity: identityService(context, protocol),
      };
    },
  };
}

/** The answer to the first request, which every family looks at. */
export const versionReplyOf = oncePer(async (wire: Wire) => {
  for (let tries = 1; ; tries++) {
    const reply = await askTwice(wire, [CommandId.getProtocolVersion]);
    if (!reply || !mayBeLeftOver(reply) || tries === VERSION_TRIES) return reply;
  }
});

/**
 * Vial's replies have no echo, so a late one that was meant for the last connection can begin like
 * the version. It shows by a version that nobody knows, followed by more bytes.
 */
function mayBeLeftOver(reply: Uint8Array): boolean {
  const protocol = readU16(reply, 1);
  const isKnown = protocol >= Protocol.oldest && protocol <= Protocol.newest;
  const isVersion = reply[0] === CommandId.getProtocolVersion;
  return isVersion && !isKnown && reply.subarray(3).some((byte) => byte !== 0);
}

async function readLayerCount(wire: Wire): Promise<number | undefined> {
  const value = await readValue(wire, [CommandId.getLayerCount]);
  if (!value) return undefined;
  const count = readU8(value, 0);
  if (count > MAX_LAYERS) throw viaProblems.error('too-many-layers', { count, limit: MAX_LAYERS });
  return count;
}

async function readFirmwareVersion(wire: Wire): Promise<number | undefined> {
  const request = [CommandId.getKeyboardValue, KeyboardValueId.firmwareVersion];
  const value = await readValue(wire, request, { isOptional: true });
  return value && readU32(value, 0);
}

async function protocolNotices(wire: Wire, protocol: number): Promise<Problem[]> {
  if (protocol > Protocol.newest) {
    return [viaProblems.problem('newer-protocol', { protocol, newest: Protocol.newest })];
  }
  if (protocol < Protocol.keycodeVersion) return [];
  const reply = await wire.ask([CommandId.getKeyboardValue, KeyboardValueId.keycodeVersion]);
  if (!reply) return [];
  const decimal = (from: number, to: number): number => Number(toHex(reply.slice(from, to), ''));
  const version = [decimal(2, 3), decimal(3, 4), decimal(4, 6)].join('.');
  const newest = NEWEST_KEYCODE_VERSION;
  const isNewer = version.localeCompare(newest, 'en', { numeric: true }) > 0;
  return isNewer ? [viaProblems.problem('newer-keycodes', { version, newest })] : [];
}

/** The menus of a v2 definition mean nothing to v3 firmware, and the other way round. */
function definitionNotices(
  required: DefinitionVersion,
  { version, definition }: VersionedDefinition,
): Problem[] {
  const menus = menuNames(definition).join(', ');
  if (version === required || menus === '') return [];
  const notice = viaDefinitionProblems.problem('other-definition-version', {
    required,
    version,
    menus,
  });
  return [withCause(notice, viaDefinitionProblems.problem(`needs-${required}`))];
}

function menuNames({ lighting = 'none', menus = [], customMenus = [] }: Definition): string[] {
  const names = [...menus, ...customMenus].map((menu) => {
    if (typeof menu === 'string') return menu === 'qmk_audio' ? 'Audio' : 'Lighting';
    return String((menu as { label?: unknown } | null)?.label ?? '?');
  });
  return [...new Set(lighting === 'none' ? names : ['Lighting', ...names])];
}
