import type { Device } from '../../hub/device';
import type { Keyboard } from '../../hub/connected-keyboard';
import type { Services } from '../../hub/context';
import { oncePer } from '../../once-per';
import type { Payload } from '../../firmware/vendor/payload';
import {
  CANCEL,
  cancelOverSerial,
  type Sending,
  sendOverHid,
  sendOverSerial,
} from '../../firmware/vendor/send';
import { type Port, withSerialLink } from './ports';

/** The transfer has failed already, so a stalled device is not waited for a second time. */
const CANCEL_DEADLINE_MS = 1000;
/** Later on, the screen may hold another program's file, which a cancel could remove. */
const CANCEL_OWED_MS = 5 * 60_000;

interface OwedCancel {
  readonly device: Device;
  readonly untilMs: number;
}

/** By keyboard id. A keyboard with a battery goes on waiting when its cable is pulled. */
const owedCancelsOf = oncePer<Services, Map<string, OwedCancel>>(() => new Map());

/**
 * Sends lights or a screen file, over HID when there is no `port`, and resolves to whether all was
 * sent. However a screen transfer fails, the keyboard is told to stop waiting for the rest.
 */
export async function deliver(
  keyboard: Keyboard,
  port: Port | undefined,
  payload: Payload,
  job: Sending,
): Promise<boolean> {
  const { hub, link, state } = keyboard;
  const device = hub.devices.get(state.id);
  let hasBegun = false;
  const begin = (send: () => Promise<boolean>): Promise<boolean> => {
    hasBegun = true;
    if (payload.canCancel) owedCancelsOf(hub).delete(state.id);
    return send();
  };
  if (!port && payload.canCancel) link.lastReport = CANCEL;
  try {
    if (!port) return await begin(() => sendOverHid(link, payload, job));
    return await withSerialLink(hub, port, (serial) =>
      begin(() => sendOverSerial(serial, payload, job)),
    );
  } catch (error) {
    if (!hasBegun || !payload.canCancel) throw error;
    // The port is opened anew, since the old link may have failed or be full of unsent chunks.
    const cancel = port
      ? withSerialLink(hub, port, cancelOverSerial, CANCEL_DEADLINE_MS)
      : link.ask(CANCEL);
    await cancel.catch(() =>
      owedCancelsOf(hub).set(state.id, { device, untilMs: Date.now() + CANCEL_OWED_MS }),
    );
    throw error;
  } finally {
    link.lastReport = undefined;
  }
}

/** Sends the cancel that could not reach a keyboard before, if this is surely the same one. */
export async function sendOwedCancel({ hub, link, state }: Keyboard): Promise<void> {
  const owed = owedCancelsOf(hub).get(state.id);
  owedCancelsOf(hub).delete(state.id);
  if (!owed || Date.now() > owed.untilMs) return;
  const isSame = state.serialNumber !== undefined || owed.device === hub.devices.get(state.id);
  if (isSame) await link.ask(CANCEL);
}
