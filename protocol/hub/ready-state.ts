import type { KeyboardIdentity, ReadyKeyboard, ResolvedDefinition } from '../contract/state';
import type { Definition } from '../definitions/types';
import type { DeviceConfig } from '../formats/device-config';
import { type Problem, withCause } from '../problem';
import { capabilitiesOf, requiredDefinitionVersion } from '../firmware/capabilities';
import { type Firmware, Protocol } from '../firmware/via/driver';
import { hubProblems } from '../contract/problems';

/** A keyboard's state before any feature has read its part. */
export function readyState(
  identity: KeyboardIdentity,
  firmware: Firmware,
  definition: ResolvedDefinition,
  config: DeviceConfig | undefined,
): ReadyKeyboard {
  const { protocol, firmwareVersion, numbering, layerCount } = firmware;
  return {
    ...identity,
    name: definition.definition.name,
    status: 'ready',
    protocol,
    firmwareVersion,
    numbering,
    layerCount,
    capabilities: capabilitiesOf(firmware, definition),
    definition,
    config,
    isReadOnly: protocol > Protocol.newest,
    notices: [...firmware.notices, ...versionNotices(firmware, definition)],
    isLoaded: false,
  };
}

function versionNotices(
  firmware: Firmware,
  { version, definition }: ResolvedDefinition,
): Problem[] {
  const required = requiredDefinitionVersion(firmware.protocol);
  const menus = menuNames(definition).join(', ');
  if (version === required || firmware.isVial || menus === '') return [];
  const notice = hubProblems.problem('other-definition-version', { required, version, menus });
  return [withCause(notice, hubProblems.problem(`needs-${required}`))];
}

function menuNames({ lighting = 'none', menus = [], customMenus = [] }: Definition): string[] {
  const names = [...menus, ...customMenus].map((menu) => {
    if (typeof menu === 'string') return menu === 'qmk_audio' ? 'Audio' : 'Lighting';
    return String((menu as { label?: unknown } | null)?.label ?? '?');
  });
  return [...new Set(lighting === 'none' ? names : ['Lighting', ...names])];
}
