import type { Sending, TransferContent } from '../../firmware/services';
import type { Device, HubContext, Keyboard } from '../../hub/context';
import { oncePer } from '../../once-per';
import { type Port, routeTo } from './ports';
import { transfersOf } from './receiver';

/**
 * A pending cancel is dropped after this time. By then the screen may hold another program's file,
 * which the cancel could remove.
 */
const CANCEL_PENDING_MS = 5 * 60_000;

interface PendingCancel {
  readonly device: Device;
  readonly untilMs: number;
}

/**
 * The cancels that could not be sent, by keyboard id. A keyboard with a battery goes on waiting for
 * the rest of a file when its cable is pulled.
 */
const pendingCancelsOf = oncePer<HubContext, Map<string, PendingCancel>>(() => new Map());

/** Sends lights or a screen file, over HID when there is no `port`. Resolves to whether all was sent. */
export function deliver(
  keyboard: Keyboard,
  port: Port | undefined,
  content: TransferContent,
  job: Sending,
): Promise<boolean> {
  const { hub, state } = keyboard;
  const device = hub.devices.get(state.id);
  const setCancelPending = (isPending: boolean): void => {
    if (isPending)
      pendingCancelsOf(hub).set(state.id, { device, untilMs: Date.now() + CANCEL_PENDING_MS });
    else pendingCancelsOf(hub).delete(state.id);
  };
  const route = port && routeTo(hub, port);
  return transfersOf(keyboard, content.kind).send(content, job, route, setCancelPending);
}

/** Sends the cancel that could not reach a keyboard before, if this is surely the same one. */
export async function sendPendingCancel({ hub, services, state }: Keyboard): Promise<void> {
  const pending = pendingCancelsOf(hub).get(state.id);
  pendingCancelsOf(hub).delete(state.id);
  if (!pending || Date.now() > pending.untilMs) return;
  const isSame = state.serialNumber !== undefined || pending.device === hub.devices.get(state.id);
  if (isSame) await services.transfers?.cancel();
}
