import { type DeviceConfig, findConfig } from '../../formats/device-config';
import type { Keyboard } from '../../hub/keyboard';
import type { Services } from '../../hub/services';
import type { SerialPortInfo } from '../../link/serial-adapter';
import { formatUsbIds, type UsbIds } from '../../usb-id';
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

export const takerOf = ({ state }: Keyboard): Taker => ({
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

/** The keyboards that a boot device may be. A demo says nothing about a real one. */
export async function seenTakers(hub: Services, port: SerialPortInfo): Promise<Taker[]> {
  const all = (await hub.store.list(SEEN)).map(({ value }) => value as Seen);
  return all
    .filter(({ isVirtual }) => !isVirtual || port.isVirtual)
    .map((seen) => {
      const config = seen.isVirtual ? undefined : findConfig(hub.configs, seen);
      return config ? { name: seen.name, families: familiesOf(config) } : seen;
    });
}

/** Another board's firmware is always refused; one that cannot be told, unless `isAccepted`. */
export function assertFamily(
  { families }: Uf2,
  takers: readonly Taker[],
  isAccepted = false,
): void {
  if (takers.some((taker) => families.every((id) => taker.families.includes(id)))) return;
  const family = formatFamilies(families);
  if (takers.length > 0 && takers.every((taker) => taker.families.length > 0)) {
    throw firmwareProblems.error('wrong-family', {
      family,
      name: takers.map(({ name }) => name).join(' / '),
      expected: formatFamilies(takers.flatMap((taker) => taker.families)),
    });
  }
  if (!isAccepted) throw firmwareProblems.error('unknown-family', { family });
}
