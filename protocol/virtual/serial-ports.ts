import { serialProblems } from '../link/problems';
import type {
  OpenSerialPort,
  SerialAdapter,
  SerialListener,
  SerialPortInfo,
} from '../link/serial-adapter';
import type { VirtualKeyboard } from './keyboard';

const BOOT_IDS = { vendorId: 21675, productId: 16980 };

interface Port {
  readonly info: SerialPortInfo;
  readonly keyboard: VirtualKeyboard;
  readonly isBoot: boolean;
}

/** The serial ports of the virtual keyboards that are plugged in. */
export class VirtualSerialPorts implements SerialAdapter {
  private readonly numbers = new Map<VirtualKeyboard, number>();
  private readonly openNames = new Set<string>();

  constructor(private readonly plugged: () => readonly VirtualKeyboard[]) {}

  async list(): Promise<SerialPortInfo[]> {
    return this.ports().map(({ info }) => info);
  }

  async open({ name }: SerialPortInfo, listener: SerialListener): Promise<OpenSerialPort> {
    const port = this.ports().find(({ info }) => info.name === name);
    const problem = port?.keyboard.serial.faults.openProblem;
    if (problem === 'no-permission')
      throw serialProblems.error('serial-no-permission', { port: name });
    if (!port || problem || this.openNames.has(name)) {
      const detail = port ? 'it is in use' : 'it is not plugged in';
      throw serialProblems.error('serial-open-failed', { port: name, detail });
    }
    const { serial } = port.keyboard;
    let isOpen = true;
    const end = (): void => {
      if (isOpen) this.openNames.delete(name);
      isOpen = false;
      stopListening();
    };
    const stopListening = serial.listen({
      data: (bytes) => listener.data(bytes),
      lost() {
        end();
        listener.lost();
      },
    });
    this.openNames.add(name);
    const lost = (): Promise<never> => Promise.reject(serialProblems.error('serial-lost'));
    return {
      write: (bytes) => (isOpen ? serial.receive(bytes, port.isBoot) : lost()),
      drain: () => (isOpen ? Promise.resolve() : lost()),
      close: async () => end(),
    };
  }

  private ports(): Port[] {
    return this.plugged().flatMap((keyboard) => {
      const { vendorId, productId, serialNumber, config, hasBootPort } = keyboard.board;
      const number = this.numbers.get(keyboard) ?? this.numbers.size + 1;
      this.numbers.set(keyboard, number);
      const ports: Port[] = [];
      const add = (info: SerialPortInfo, isBoot: boolean): void =>
        void ports.push({ info: { ...info, isVirtual: true }, keyboard, isBoot });
      const hasPort =
        config?.cdc || config?.matrixLighting?.cdc || config?.firmware || config?.uf2Families;
      if (hasPort && !keyboard.isInBootMode) {
        add({ name: `virtual-${number}`, vendorId, productId, serialNumber }, false);
      }
      if (hasBootPort || keyboard.isInBootMode) {
        // A receiver is a device of its own, and does not have the keyboard's serial number.
        const own = keyboard.isInBootMode && { serialNumber };
        add({ name: `virtual-boot-${number}`, ...BOOT_IDS, ...own }, true);
      }
      return ports;
    });
  }
}
