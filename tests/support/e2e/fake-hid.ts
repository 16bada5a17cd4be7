import type { BrowserContext, Page } from '@playwright/test';
import { setImmediate } from 'node:timers/promises';
import type { HidPort } from '../../../protocol/link/adapter';
import type { VirtualAdapter } from '../../../protocol/virtual/adapter';

/** Runs in the page: a `navigator.hid` whose devices live in the test's process. */
function install() {
  const bridge = (...args: unknown[]) => (window as any).hidBridge(...args);
  const hid = new EventTarget();
  const devices = new Map<string, any>();

  const toDevice = ({ path, vendorId, productId, productName, isConsole }: any) => {
    const device: any = Object.assign(new EventTarget(), {
      vendorId,
      productId,
      productName,
      opened: false,
      collections: [
        isConsole ? { usagePage: 0xff31, usage: 0x74 } : { usagePage: 0xff60, usage: 0x61 },
      ],
      async open() {
        const refusal = await bridge('open', path);
        if (refusal) throw new DOMException('Failed to open the device.', refusal);
        device.opened = true;
      },
      async forget() {
        await device.close();
        await bridge('forget', path);
      },
      async close() {
        device.opened = false;
        await bridge('close', path);
      },
      async sendReport(reportId: number, data: Uint8Array) {
        if (reportId !== 0 || data.length !== 32) throw new TypeError('Not a raw HID report.');
        for (const event of await bridge('send', path, [...data])) {
          (window as any).hidEvent(...event);
        }
      },
    });
    return device;
  };

  async function getDevices() {
    const listed: any[] = await bridge('list');
    for (const info of listed) if (!devices.has(info.path)) devices.set(info.path, toDevice(info));
    return listed.map(({ path }) => devices.get(path));
  }

  Object.assign(hid, {
    getDevices,
    async requestDevice({ filters: [{ usagePage, usage }] }: any) {
      if (usagePage === 0xff60 && usage === 0x61) await bridge('grant');
      if (usagePage === 0xff31 && usage === 0x74) await bridge('grantConsoles');
      return getDevices();
    },
  });
  Object.defineProperty(Navigator.prototype, 'hid', { get: () => hid, configurable: true });

  (window as any).hidEvent = (type: string, path = '', bytes: number[] = []) => {
    const device = devices.get(path);
    const data = new DataView(Uint8Array.from(bytes).buffer);
    if (type === 'disconnect' && device) device.opened = false;
    const target = type === 'inputreport' ? device : hid;
    target?.dispatchEvent(Object.assign(new Event(type), { device, data }));
  };
  void bridge('reset');
}

const CONSOLE = ':console';

/** Puts an adapter's keyboards behind `navigator.hid` in every page of a context. */
export async function fakeHid(context: BrowserContext, adapter: VirtualAdapter) {
  const chooser = { isGranted: true };
  /** A browser may grant a console with its keyboard. This one is stricter, and must be asked. */
  let areConsolesGranted = false;
  const forgotten = new Set<string>();
  const ports = new Map<Page, Map<string, HidPort>>();
  /** While a page sends, its events go back with that call, which saves a trip to the browser. */
  const replies = new Map<Page, unknown[][]>();
  const emit = (page: Page, ...args: unknown[]) => {
    if (replies.has(page)) return void replies.get(page)!.push(args);
    // A page that is navigating or closed misses its events, as a real one does.
    page.evaluate((event) => (window as any).hidEvent(...event), args).catch(() => undefined);
  };
  const reset = async (page: Page) => {
    const open = ports.get(page);
    ports.set(page, new Map());
    for (const port of open?.values() ?? []) await port.close();
  };

  const calls: Record<string, (page: Page, path: string, bytes: number[]) => unknown> = {
    reset,
    grant: () => ((chooser.isGranted = true), forgotten.clear()),
    grantConsoles: () => void (areConsolesGranted = true),
    forget: (_, path) => void forgotten.add(path),
    list: async () =>
      (await adapter.list())
        .filter(({ path }) => chooser.isGranted && !forgotten.has(path))
        // A virtual keyboard's other members hold functions, which cannot cross to the page.
        .map(({ path, vendorId, productId, productName }) => ({
          path,
          vendorId,
          productId,
          productName,
        }))
        .flatMap((info) =>
          areConsolesGranted && adapter.hasConsole(info)
            ? [info, { ...info, path: info.path + CONSOLE, isConsole: true }]
            : [info],
        ),
    async open(page, path) {
      if (forgotten.has(path)) return 'NotAllowedError';
      const info = (await adapter.list()).find((each) => each.path === path.replace(CONSOLE, ''));
      const listener = {
        report: (bytes: Uint8Array) => emit(page, 'inputreport', path, [...bytes]),
        lost: () => emit(page, 'disconnect', path),
      };
      try {
        const port = path.endsWith(CONSOLE)
          ? { ...(await adapter.openConsole(info!, listener))!, write: () => Promise.reject() }
          : await adapter.open(info!, listener);
        ports.get(page)!.set(path, port);
      } catch (error: any) {
        return error.code === 'no-permission' ? 'NotAllowedError' : 'InvalidStateError';
      }
    },
    close: (page, path) => ports.get(page)!.get(path)?.close(),
    async send(page, path, bytes) {
      const events: unknown[][] = [];
      const written = ports.get(page)!.get(path)!.write(Uint8Array.from(bytes));
      replies.set(page, events);
      await written.then(() => setImmediate()).finally(() => replies.delete(page));
      return events;
    },
  };

  await context.exposeBinding('hidBridge', ({ page }, name, path, bytes) => {
    if (!ports.has(page)) page.on('close', () => void reset(page));
    return calls[name]!(page, path, bytes);
  });
  // `__name` is what the TypeScript loader may have added to the function's text.
  await context.addInitScript(`{ const __name = (f) => f; (${install})(); }`);
  adapter.watch(() => context.pages().forEach((page) => emit(page, 'connect')));
  return chooser;
}
