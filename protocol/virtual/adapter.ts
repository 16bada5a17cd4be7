import type { ConsolePort, HidAdapter, HidPort, PortListener, Unsubscribe } from '../link/adapter';
import type { HidDeviceInfo } from '../link/device-info';
import { linkProblems } from '../link/problems';
import type { VirtualKeyboard } from './keyboard';
import { VirtualSerialPorts } from './serial-ports';

interface Socket {
  readonly keyboard: VirtualKeyboard;
  readonly device: HidDeviceInfo;
  /** The open port, which holds the one-writer lock. */
  port?: HidPort;
}

/**
 * All adapters share this counter, so that paths stay unique when their lists are merged. A
 * replugged keyboard gets a new path.
 */
let plugCount = 0;

const RESTART_MS = 100;

export class VirtualAdapter implements HidAdapter {
  readonly serial = new VirtualSerialPorts(() => [...this.sockets.keys()]);
  private readonly sockets = new Map<VirtualKeyboard, Socket>();
  private readonly plainKeyboards = new Set<HidDeviceInfo>();
  private readonly watchers = new Set<() => void>();

  /** A `bare` keyboard brings no definition along, like a real one. */
  plug(keyboard: VirtualKeyboard, { bare = false }: { readonly bare?: boolean } = {}): void {
    if (this.sockets.has(keyboard)) return;
    const { vendorId, productId, name, serialNumber, definition, config } = keyboard.board;
    const device: HidDeviceInfo = {
      path: `virtual:${++plugCount}`,
      vendorId,
      productId,
      productName: name,
      ...(serialNumber !== undefined && { serialNumber }),
      ...(!bare && { virtual: { ...definition, ...(config && { config }) } }),
      ...(!bare && config && { simulated: keyboard.simulated }),
      ...(!bare && keyboard.vial && { holdUnlockKeys: () => keyboard.vial?.lock.holdKeys() }),
    };
    this.sockets.set(keyboard, { keyboard, device });
    keyboard.listen({
      report: () => undefined,
      lost: () => {
        this.sockets.delete(keyboard);
        this.announce();
        if (keyboard.isRestarting) setTimeout(() => this.plug(keyboard, { bare }), RESTART_MS);
      },
    });
    this.announce();
  }

  unplug(keyboard: VirtualKeyboard): void {
    if (this.sockets.has(keyboard)) keyboard.unplug();
  }

  /**
   * Plugs in a keyboard without VIA firmware, which can only be listed. Returns a function that
   * unplugs it.
   */
  plugPlain(device: Omit<HidDeviceInfo, 'path'>): Unsubscribe {
    const plugged = { ...device, path: `virtual:${++plugCount}` };
    this.plainKeyboards.add(plugged);
    this.announce();
    return () => {
      this.plainKeyboards.delete(plugged);
      this.announce();
    };
  }

  async listPlainKeyboards(): Promise<HidDeviceInfo[]> {
    return [...this.plainKeyboards];
  }

  async list(): Promise<HidDeviceInfo[]> {
    return [...this.sockets.values()]
      .filter(({ keyboard }) => !keyboard.isInBootMode)
      .map(({ device }) => device);
  }

  async open({ path, productName: name }: HidDeviceInfo, listener: PortListener): Promise<HidPort> {
    const socket = this.socketAt(path);
    if (!socket) throw linkProblems.error('open-failed', { name, detail: 'it is not plugged in' });
    const { keyboard } = socket;
    const problem = keyboard.faults.openProblem ?? (socket.port && 'device-busy');
    if (problem) throw linkProblems.error(problem, { name });

    const stopListening = keyboard.listen({
      report: (bytes) => listener.report(bytes),
      lost: () => listener.lost(),
    });
    const port: HidPort = {
      write: async (report) => {
        if (this.sockets.get(keyboard)?.port !== port) throw linkProblems.error('unplugged');
        keyboard.receive(report);
      },
      close: async () => {
        stopListening();
        if (socket.port === port) socket.port = undefined;
      },
    };
    socket.port = port;
    return port;
  }

  hasConsole({ path }: HidDeviceInfo): boolean {
    return this.socketAt(path)?.keyboard.console !== undefined;
  }

  async openConsole(
    { path }: HidDeviceInfo,
    listener: PortListener,
  ): Promise<ConsolePort | undefined> {
    const socket = this.socketAt(path);
    if (!socket) throw linkProblems.error('unplugged');
    const stop = socket.keyboard.console?.listen(listener);
    return stop && { close: async () => stop() };
  }

  watch(changed: () => void): Unsubscribe {
    this.watchers.add(changed);
    return () => void this.watchers.delete(changed);
  }

  private socketAt(path: string): Socket | undefined {
    return [...this.sockets.values()].find(({ device }) => device.path === path);
  }

  private announce(): void {
    for (const changed of [...this.watchers]) changed();
  }
}
