import { type TransferKind, usesSerial } from '../../../protocol/features/transfers/kinds';
import { transferProblems } from '../../../protocol/features/transfers/problems';
import type { UsbIds } from '../../../protocol/usb-id';
import { call, useConnection } from '../../connection/store';
import { nameOfPort } from '../../connection/web-serial';
import { type PortChoice, usePageTransfers } from './store';

/** Opens the browser's chooser, and gives the name of the port, unless the user chose none. */
export async function requestPort(ids?: UsbIds): Promise<string | undefined> {
  if (!('serial' in navigator)) throw transferProblems.error('no-web-serial');
  const filters = ids ? [{ usbVendorId: ids.vendorId, usbProductId: ids.productId }] : [];
  try {
    return nameOfPort(await navigator.serial.requestPort({ filters }));
  } catch (error) {
    // NotFoundError means that the user chose no port. SecurityError means that the click was too
    // long ago, and the next click asks again.
    const isUnanswered =
      error instanceof DOMException && ['NotFoundError', 'SecurityError'].includes(error.name);
    if (isUnanswered) return undefined;
    throw error;
  }
}

function askUser(ports: readonly PortChoice[]): Promise<number | undefined> {
  usePageTransfers.getState().question?.answer(undefined);
  return new Promise((resolve) => {
    const answer = (id: number | undefined): void => {
      usePageTransfers.setState({ question: undefined });
      resolve(id);
    };
    usePageTransfers.setState({ question: { ports, answer } });
  });
}

/**
 * The serial port for a transfer: undefined where the hub needs no help, and an error where there
 * is none. A browser asks for a port only right after a click, so call this before any long work.
 */
export async function choosePort(
  keyboard: string,
  kind: TransferKind,
): Promise<number | undefined> {
  const { hub, kind: connection } = useConnection.getState();
  const state = hub?.keyboards[keyboard];
  if (state?.status !== 'ready' || !usesSerial(state.config, kind)) return undefined;
  const { ports, isCertain } = await call('transfers.ports', { keyboard });
  if (isCertain) return undefined;
  let chosen: number | undefined;
  if (connection !== 'daemon' && !state.isVirtual) {
    const name = await requestPort(state);
    const allowed = await call('transfers.ports', { keyboard });
    chosen = allowed.ports.find((port) => port.name === name)?.id;
  } else if (ports.length > 0) chosen = await askUser(ports);
  if (chosen === undefined) throw transferProblems.error('no-serial-port', { name: state.name });
  return chosen;
}
