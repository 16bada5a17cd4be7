/// <reference types="w3c-web-serial" />
import { serialProblems } from '../../protocol/link/problems';
import {
  BAUD_RATE,
  type OpenSerialPort,
  type SerialAdapter,
  type SerialListener,
  type SerialPortInfo,
} from '../../protocol/link/serial-adapter';
import { detailOf } from '../../protocol/problem';
import type { UsbIds } from '../../protocol/usb-id';

const names = new WeakMap<SerialPort, string>();
let portCount = 0;

/** A browser tells nothing of a port but its USB ids. */
export function nameOfPort(port: SerialPort): string {
  const name = names.get(port) ?? `Web Serial ${++portCount}`;
  names.set(port, name);
  return name;
}

async function readAll(
  reader: ReadableStreamDefaultReader<Uint8Array>,
  listener: SerialListener,
): Promise<void> {
  for (let read; !(read = await reader.read()).done;) listener.data(read.value);
}

/** The ports that the user has allowed this site. */
export class WebSerialAdapter implements SerialAdapter {
  constructor(private readonly serial: Serial) {}

  async list(): Promise<SerialPortInfo[]> {
    return (await this.serial.getPorts()).flatMap((port) => {
      const { usbVendorId: vendorId, usbProductId: productId } = port.getInfo();
      if (vendorId === undefined || productId === undefined) return [];
      return { name: nameOfPort(port), vendorId, productId };
    });
  }

  /** Withdraws this site's permission for the ports of a model. */
  async forget(model: UsbIds): Promise<void> {
    for (const port of await this.serial.getPorts()) {
      const { usbVendorId, usbProductId } = port.getInfo();
      if (usbVendorId === model.vendorId && usbProductId === model.productId) await port.forget();
    }
  }

  async open({ name }: SerialPortInfo, listener: SerialListener): Promise<OpenSerialPort> {
    const port = (await this.serial.getPorts()).find((each) => nameOfPort(each) === name);
    if (!port) throw serialProblems.error('serial-lost');
    await port.open({ baudRate: BAUD_RATE }).catch((error: unknown) => {
      const detail = detailOf(error);
      throw serialProblems.error('serial-open-failed', { port: name, detail }, error);
    });
    // Some firmware sends nothing while RTS is off. A port that has no control lines refuses this,
    // and works all the same.
    await port.setSignals({ requestToSend: true, dataTerminalReady: true }).catch(() => undefined);
    const [reader, writer] = [port.readable?.getReader(), port.writable?.getWriter()];
    if (!reader || !writer) {
      await port.close();
      throw serialProblems.error('serial-lost');
    }
    let isClosing = false;
    const lost = (): void => {
      if (!isClosing) listener.lost();
    };
    readAll(reader, listener).then(lost, lost);
    return {
      write: (bytes) => writer.write(bytes),
      drain: () => writer.close(),
      async close() {
        isClosing = true;
        // If the port is gone, its streams have failed already and reject again here, which can be
        // ignored.
        await Promise.allSettled([reader.cancel(), writer.abort()]);
        reader.releaseLock();
        writer.releaseLock();
        await port.close();
      },
    };
  }
}
