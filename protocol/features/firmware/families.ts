import { type DeviceConfig, findConfig, idsOf } from '../../formats/device-config';
import type { HubContext, Keyboard } from '../../hub/context';
import type { SerialPortInfo } from '../../link/serial-adapter';
import { formatUsbIds, type UsbIds } from '../../usb-id';
import { keyboardInBootMode } from './boot-mode';
import { firmwareProblems } from './problems';
import { formatFamilies, type Uf2 } from './uf2';

const SEEN = 'flashable-keyboards';

/**
 * A keyboard model, with the UF2 families that it takes. An empty list means that they are not
 * known.
 */
interface Model {
  readonly name: string;
  readonly families: readonly number[];
}

interface SeenModel extends Model, UsbIds {
  readonly isVirtual: boolean;
}

const familiesOf = (config: DeviceConfig | undefined): number[] =>
  (config?.uf2Families ?? []).map((id) => (typeof id === 'string' ? parseInt(id, 16) : id));

const modelOf = ({ state }: Keyboard): Model => ({
  name: state.name,
  families: familiesOf(state.config),
});

/** Stores a keyboard's name and families, since in boot mode it no longer says what it is. */
export async function rememberModel(keyboard: Keyboard): Promise<void> {
  const { vendorId, productId, isVirtual } = keyboard.state;
  const key = formatUsbIds(keyboard.state) + (isVirtual ? ':virtual' : '');
  const value: SeenModel = { ...modelOf(keyboard), vendorId, productId, isVirtual };
  await keyboard.hub.store.write([{ collection: SEEN, key, value }]);
}

/** The models that were seen or have a config. Virtual keyboards count only for a virtual port. */
async function knownModels(hub: HubContext, port: SerialPortInfo): Promise<Model[]> {
  const all = (await hub.store.list(SEEN)).map(({ value }) => value as SeenModel);
  const seen = all.filter(({ isVirtual }) => !isVirtual || port.isVirtual);
  const models = new Map<DeviceConfig | SeenModel, Model>();
  for (const config of hub.configs) {
    const ids = idsOf(config);
    if (findConfig(hub.configs, ids) !== config) continue;
    models.set(config, { name: config.name ?? formatUsbIds(ids), families: familiesOf(config) });
  }
  for (const each of seen) {
    const config = each.isVirtual ? undefined : findConfig(hub.configs, each);
    models.set(config ?? each, config ? { name: each.name, families: familiesOf(config) } : each);
  }
  return [...models.values()];
}

const takesAll = (model: Model, { families }: Uf2): boolean =>
  families.every((id) => model.families.includes(id));

/**
 * Refuses firmware for another board. When the keyboard's families are not known, it refuses unless
 * the user has accepted the file.
 */
export function assertFamily(uf2: Uf2, keyboard: Keyboard, isAccepted = false): void {
  const model = modelOf(keyboard);
  if (takesAll(model, uf2)) return;
  const family = formatFamilies(uf2.families);
  if (model.families.length > 0) {
    const expected = formatFamilies(model.families);
    throw firmwareProblems.error('wrong-family', { family, name: model.name, expected });
  }
  if (!isAccepted) throw firmwareProblems.error('unknown-family', { family });
}

/**
 * Checks firmware for a boot device. Unless the device is a known keyboard that takes the file, the
 * user must accept it.
 */
export async function assertBootFamily(
  hub: HubContext,
  uf2: Uf2,
  port: SerialPortInfo,
  isAccepted = false,
): Promise<void> {
  const keyboard = keyboardInBootMode(hub, port);
  if (keyboard && takesAll(modelOf(keyboard), uf2)) return;
  const models = (await knownModels(hub, port)).filter((model) => takesAll(model, uf2));
  // Another known model's firmware is refused outright. A family that no model is known to take may
  // belong to a new part, so the user is asked.
  if (keyboard && models.length > 0) assertFamily(uf2, keyboard, true);
  if (isAccepted) return;
  const family = formatFamilies(uf2.families);
  if (models.length === 0) throw firmwareProblems.error('unknown-family', { family });
  const name = [...new Set(models.map((model) => model.name))].join(' / ');
  throw firmwareProblems.error('unknown-boot-device', { name, family });
}
