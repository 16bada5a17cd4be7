import type { BrowserContext, Page } from '@playwright/test';
import type { OpenSerialPort, SerialAdapter } from '../../../protocol/link/serial-adapter';

/** Runs in the page: a `navigator.serial` whose ports live in the test's process. */
function install() {
  const bridge = (...args: unknown[]) => (window as any).serialBridge(...args);
  /** Like a system's buffer, it takes writes at once until it is full. */
  const BUFFER_BYTES = 4096;
  const ports = new Map<string, any>();

  const toPort = ({ name, vendorId, productId }: any) => {
    let unsent: number[] = [];
    let sending: Promise<void> | undefined;
    let isLost = false;
    let hasRts = false;
    const lost = () => new DOMException('The device has been lost.', 'NetworkError');
    async function send() {
      while (unsent.length > 0 && !isLost) {
        if (!(await bridge('send', name, unsent.splice(0)))) port.lose();
      }
      sending = undefined;
    }
    const port: any = {
      readable: null,
      writable: null,
      getInfo: () => ({ usbVendorId: vendorId, usbProductId: productId }),
      setSignals: async ({ requestToSend }: any) => void (hasRts = requestToSend),
      forget: () => bridge('forget', name),
      async open({ baudRate }: any) {
        if (port.readable) throw new DOMException('The port is open.', 'InvalidStateError');
        if (baudRate !== 115200 || !(await bridge('open', name))) {
          throw new DOMException('Failed to open serial port.', 'NetworkError');
        }
        [unsent, isLost, hasRts] = [[], false, false];
        port.readable = new ReadableStream({
          start(input) {
            port.deliver = (bytes: number[]) => input.enqueue(Uint8Array.from(bytes));
            port.lose = () => ((isLost = true), input.error(lost()));
          },
          cancel: () => void (port.deliver = undefined),
        });
        port.writable = new WritableStream({
          async write(bytes) {
            if (isLost) throw lost();
            if (!hasRts) throw new Error('This device waits for RTS.');
            unsent.push(...bytes);
            sending ??= send();
            while (unsent.length >= BUFFER_BYTES && !isLost)
              await new Promise((r) => setTimeout(r));
          },
          close: () => sending,
          abort: () => void (unsent = []),
        });
      },
      async close() {
        if (port.readable.locked || port.writable.locked)
          throw new TypeError('A stream is locked.');
        port.readable = port.writable = null;
        await bridge('close', name);
      },
    };
    return port;
  };

  const portOf = (info: any) => {
    if (!ports.has(info.name)) ports.set(info.name, toPort(info));
    return ports.get(info.name);
  };
  const serial = {
    getPorts: async () => (await bridge('list')).map(portOf),
    async requestPort({ filters = [] } = {}) {
      if (!navigator.userActivation.isActive) throw new DOMException('No click.', 'SecurityError');
      const chosen = await bridge('choose', '', filters);
      if (!chosen) throw new DOMException('No port selected by the user.', 'NotFoundError');
      return portOf(chosen);
    },
  };
  Object.defineProperty(Navigator.prototype, 'serial', { get: () => serial, configurable: true });
  (window as any).serialEvent = (name: string, bytes?: number[]) =>
    bytes ? ports.get(name)?.deliver?.(bytes) : ports.get(name)?.lose();
  void bridge('reset');
}

export interface SerialChooser {
  /** Whether the user takes the first port on offer, or closes the browser's chooser. */
  isAccepted: boolean;
  /** The filters of each time that the page asked. */
  readonly requests: { usbVendorId: number; usbProductId: number }[][];
}

/** Puts an adapter's ports behind `navigator.serial`. None is allowed until the page asks. */
export async function fakeSerial(context: BrowserContext, adapter: SerialAdapter) {
  const chooser: SerialChooser = { isAccepted: true, requests: [] };
  const allowed = new Set<string>();
  const opened = new Map<string, { page: Page; port: OpenSerialPort }>();
  // A page that is navigating or closed misses its events, as a real one does.
  const emit = (page: Page, ...args: unknown[]) =>
    void page.evaluate((sent) => (window as any).serialEvent(...sent), args).catch(() => undefined);

  const calls: Record<string, (page: Page, name: string, data: any) => unknown> = {
    reset: (page) => opened.forEach((open) => open.page === page && void open.port.close()),
    list: async () => (await adapter.list()).filter(({ name }) => allowed.has(name)),
    async choose(_page, _name, filters: SerialChooser['requests'][number]) {
      chooser.requests.push(filters);
      const info = (await adapter.list()).find(({ vendorId, productId }) =>
        filters.every((ids) => ids.usbVendorId === vendorId && ids.usbProductId === productId),
      );
      if (!info || !chooser.isAccepted) return undefined;
      allowed.add(info.name);
      return info;
    },
    async open(page, name) {
      const info = (await adapter.list()).find((port) => port.name === name);
      const listener = {
        data: (bytes: Uint8Array) => emit(page, name, [...bytes]),
        lost: () => emit(page, name),
      };
      const port = info && (await adapter.open(info, listener).catch(() => undefined));
      if (port) opened.set(name, { page, port });
      return port !== undefined;
    },
    forget: (_, name) => allowed.delete(name),
    close: (_, name) => opened.get(name)?.port.close(),
    send: (_, name, bytes) =>
      opened
        .get(name)!
        .port.write(Uint8Array.from(bytes))
        .then(
          () => true,
          () => false,
        ),
  };

  await context.exposeBinding('serialBridge', ({ page }, call, name, data) =>
    calls[call]!(page, name, data),
  );
  // `__name` is what the TypeScript loader may have added to the function's text.
  await context.addInitScript(`{ const __name = (f) => f; (${install})(); }`);
  return chooser;
}
