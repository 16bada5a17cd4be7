import { realpath } from 'node:fs/promises';
import { basename } from 'node:path';
import type { SerialPort } from 'serialport';
import type { HidDeviceInfo } from '../../protocol/link/device-info';
import { serialProblems } from '../../protocol/link/problems';
import {
  BAUD_RATE,
  type OpenSerialPort,
  type SerialAdapter,
  type SerialListener,
  type SerialPortInfo,
} from '../../protocol/link/serial-adapter';
import { messageOf } from '../../protocol/problem';
import { loadFailure } from '../native-module';

/** Linux names a USB interface for its bus and socket: `1-2.4:1.0`. */
const USB_INTERFACE = /\/(\d+-[\d.]+):\d+\.\d+(?=\/|$)/g;

/** The USB socket of a device, from Linux's sysfs. On other systems it is undefined. */
async function usbSocket(kind: 'tty' | 'hidraw', path: string): Promise<string | undefined> {
  const device = await realpath(`/sys/class/${kind}/${basename(path)}`).catch(() => '');
  return [...device.matchAll(USB_INTERFACE)].at(-1)?.[1];
}

/** Most keyboards have no serial port, so the native module loads at its first use. */
async function load(): Promise<typeof SerialPort> {
  try {
    return (await import('serialport')).SerialPort;
  } catch (error) {
    throw serialProblems.error('serial-unavailable', loadFailure('serialport', error), error);
  }
}

function promised(act: (done: (error?: Error | null) => void) => unknown): Promise<void> {
  return new Promise((resolve, reject) => act((error) => (error ? reject(error) : resolve())));
}

export class NodeSerialAdapter implements SerialAdapter {
  async list(): Promise<SerialPortInfo[]> {
    const ports: SerialPortInfo[] = [];
    for (const { path, vendorId, productId, serialNumber } of await (await load()).list()) {
      if (!vendorId || !productId) continue;
      ports.push({
        name: path,
        vendorId: parseInt(vendorId, 16),
        productId: parseInt(productId, 16),
        // For one interface of several, Windows gives an id of its own making.
        serialNumber: serialNumber?.includes('&') ? undefined : serialNumber,
        location: await usbSocket('tty', path),
      });
    }
    return ports;
  }

  locate({ path }: HidDeviceInfo): Promise<string | undefined> {
    return usbSocket('hidraw', path);
  }

  async open({ name }: SerialPortInfo, listener: SerialListener): Promise<OpenSerialPort> {
    const port = new (await load())({ path: name, baudRate: BAUD_RATE, autoOpen: false });
    await promised((done) => port.open(done)).catch((error: unknown) => {
      const detail = messageOf(error).replace(/^Error:? /, '');
      const code = /permission denied/i.test(detail)
        ? 'serial-no-permission'
        : 'serial-open-failed';
      throw serialProblems.error(code, { port: name, detail }, error);
    });
    // Some firmware sends nothing while RTS is off, as it is on Windows after opening. A port that
    // has no control lines refuses this, and works all the same.
    await new Promise((done) => port.set({ rts: true, dtr: true }, done));
    let isClosing = false;
    let isDrained = false;
    const lost = (): void => {
      if (!isClosing) listener.lost();
    };
    port.on('data', (bytes: Buffer) => listener.data(bytes));
    port.on('close', lost).on('error', lost);
    // A port that hangs up between two reads gives empty ones for ever, and never closes.
    if (process.platform === 'linux' && port.port && 'poller' in port.port) {
      port.port.poller.once('disconnect', lost);
    }
    return {
      write: (bytes) => promised((done) => port.write(bytes, done)),
      async drain() {
        await promised((done) => port.drain(done));
        isDrained = true;
      },
      async close() {
        isClosing = true;
        // Closing would wait for a stalled device to take the rest. After a drain, a flush could
        // only drop bytes that the other end has yet to read.
        if (port.isOpen && !isDrained) await new Promise((flushed) => port.flush(flushed));
        if (port.isOpen) await promised((done) => port.close(done));
      },
    };
  }
}
