import { readU16, readU32, readU8, toHex } from '../../bytes';
import type { Definition, DefinitionVersion, VersionedDefinition } from '../../definitions/types';
import { MAX_LAYERS } from '../../formats/layout-file/schema';
import { NEWEST_KEYCODE_VERSION, numberingForProtocol } from '../../keycodes';
import type { Wire } from '../../link/wire';
import { oncePer } from '../../once-per';
import { type Problem, withCause } from '../../problem';
import { formatUsbIds } from '../../usb-id';
import type { Candidate, Driver, Family } from '../driver';
import { viaDialect } from './dialect';
import { encoderService } from './encoders';
import { CommandId, KeyboardValueId, Protocol } from './ids';
import { keymapService } from './keymap';
import { layoutOptionService } from './layout-options';
import { macroService } from './macros';
import { matrixService } from './matrix';
import { viaDefinitionProblems, viaProblems } from './problems';
import { resetService } from './reset';
import { valueService } from './values';

const DEFAULT_LAYER_COUNT = 4;

export const via: Family = { dialect: viaDialect, detect: viaDriver };

/** Each family that extends VIA begins with this, and the keyboard is asked only once. */
export async function viaDriver({ wire, info }: Candidate): Promise<Driver> {
  const protocol = await protocolOf(wire);
  const definitionVersion = protocol >= Protocol.v3 ? 'v3' : 'v2';
  return {
    protocol,
    model: formatUsbIds(info),
    definitionVersion,

    async readFirmware(definition) {
      const notices = await protocolNotices(wire, protocol);
      return {
        numbering: numberingForProtocol(protocol),
        layerCount: protocol >= Protocol.buffers ? await readLayerCount(wire) : DEFAULT_LAYER_COUNT,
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
        keymap: keymapService(context, protocol >= Protocol.buffers),
        encoders: protocol >= Protocol.encoders ? encoderService(context) : undefined,
        layoutOptions: hasOptions ? layoutOptionService(context) : undefined,
        macros: protocol >= Protocol.buffers ? macroService(context) : undefined,
        values: context.version === definitionVersion ? valueService(context) : undefined,
        matrix: protocol >= Protocol.switchMatrix ? matrixService(context, protocol) : undefined,
        reset: resetService(context),
      };
    },
  };
}

const protocolOf = oncePer(readProtocol);

async function readProtocol(wire: Wire): Promise<number> {
  const request = [CommandId.getProtocolVersion];
  // A refusal is final for this keyboard, and one alone may have been meant for another program.
  const reply = (await wire.ask(request)) ?? (await wire.ask(request));
  const protocol = reply ? readU16(reply, 1) : 0;
  if (protocol < Protocol.oldest) throw viaProblems.error('invalid-protocol', { protocol });
  return protocol;
}

async function readLayerCount(wire: Wire): Promise<number> {
  const count = readU8(await wire.request([CommandId.getLayerCount]), 1);
  if (count > MAX_LAYERS) throw viaProblems.error('too-many-layers', { count, limit: MAX_LAYERS });
  return count;
}

async function readFirmwareVersion(wire: Wire): Promise<number | undefined> {
  const reply = await wire.ask([CommandId.getKeyboardValue, KeyboardValueId.firmwareVersion]);
  return reply && readU32(reply, 2);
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
