import { type DeviceConfig, findConfig, idsOf } from '../../formats/device-config';
import type { HubContext, Keyboard } from '../../hub/context';
import type { SerialPortInfo } from '../../link/serial-adapter';
import { formatUsbIds, type UsbIds } from '../../usb-id';
import { keyboardBehind } from './boot-mode';
import { firmwareProblems } from './problems';
import { formatFamilies, type Uf2 } from './uf2';

const SEEN = 'flashable-keyboards';

/** A keyboard that a file may be meant for. Without families, any file might be. */
interface Taker {
  readonly name: string;
  readonly families: readonly number[];
}

interface Seen extends Taker, UsbIds {
  readonly isVirtual: boolean;
}

const familiesOf = (config: DeviceConfig | undefined): number[] =>
  (config?.uf2Families ?? []).map((id) => (typeof id === 'string' ? parseInt(id, 16) : id));

const takerOf = ({ state }: Keyboard): Taker => ({
  name: state.name,
  families: familiesOf(state.config),
});

/** In boot mode a keyboard no longer says what it is. */
export async function rememberTaker(keyboard: Keyboard): Promise<void> {
  const { vendorId, productId, isVirtual } = keyboard.state;
  const key = formatUsbIds(keyboard.state) + (isVirtual ? ':virtual' : '');
  const value: Seen = { ...takerOf(keyboard), vendorId, productId, isVirtual };
  await keyboard.hub.store.write([{ collection: SEEN, key, value }]);
}

/** The keyboards that were seen or have a config. A demo says nothing about a real one. */
async function knownTakers(hub: HubContext, port: SerialPortInfo): Promise<Taker[]> {
  const all = (await hub.store.list(SEEN)).map(({ value }) => value as Seen);
  const seen = all.filter(({ isVirtual }) => !isVirtual || port.isVirtual);
  const takers = new Map<DeviceConfig | Seen, Taker>();
  for (const config of hub.configs) {
    const ids = idsOf(config);
    if (findConfig(hub.configs, ids) !== config) continue;
    takers.set(config, { name: config.name ?? formatUsbIds(ids), families: familiesOf(config) });
  }
  for (const each of seen) {
    const config = each.isVirtual ? undefined : findConfig(hub.configs, each);
    takers.set(config ?? each, config ? { name: each.name, families: familiesOf(config) } : each);
  }
  return [...takers.values()];
}

const takesAll = (taker: Taker, { families }: Uf2): boolean =>
  families.every((id) => taker.families.includes(id));

/** Another board's firmware is always refused; one that cannot be told, unless `isAccepted`. */
export function assertFamily(uf2: Uf2, keyboard: Keyboard, isAccepted = false): void {
  const taker = takerOf(keyboard);
  if (takesAll(taker, uf2)) return;
  const family = formatFamilies(uf2.families);
  if (taker.families.length > 0) {
    const expected = formatFamilies(taker.families);
    throw firmwareProblems.error('wrong-family', { family, name: taker.name, expected });
  }
  if (!isAccepted) throw firmwareProblems.error('unknown-family', { family });
}

/** Unless we know which keyboard a boot device is, only the user can say that a file is for it. */
export async function assertBootFamily(
  hub: HubContext,
  uf2: Uf2,
  port: SerialPortInfo,
  isAccepted = false,
): Promise<void> {
  const keyboard = keyboardBehind(hub, port);
  if (keyboard && takesAll(takerOf(keyboard), uf2)) return;
  const takers = (await knownTakers(hub, port)).filter((taker) => takesAll(taker, uf2));
  // Two known boards are not mixed up. A family that nobody is known to take may be a new part's.
  if (keyboard && takers.length > 0) assertFamily(uf2, keyboard, true);
  if (isAccepted) return;
  const family = formatFamilies(uf2.families);
  if (takers.length === 0) throw firmwareProblems.error('unknown-family', { family });
  const name = [...new Set(takers.map((taker) => taker.name))].join(' / ');
  throw firmwareProblems.error('unknown-boot-device', { name, family });
}
