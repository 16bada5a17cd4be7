import type { HubContext } from '../../hub/context';
import { Mutex } from '../../mutex';
import { oncePer } from '../../once-per';
import type { VirtualAdapter } from '../../virtual/adapter';
import type { VirtualKeyboard } from '../../virtual/keyboard';

/**
 * The demo and trial keyboards that clients have plugged into one hub, by serial number. Each keeps
 * its keys while it is unplugged. One that fails to load is not kept, so it can be tried again.
 */
class DemoKeyboards {
  readonly #keyboards = new Map<string, VirtualKeyboard>();
  readonly #lock = new Mutex();
  #adapter?: VirtualAdapter;

  constructor(private readonly hub: HubContext) {}

  /** The id of the keyboard with this serial number, while it is plugged in. */
  idOf(serialNumber: string): string | undefined {
    return this.hub.devices
      .all()
      .find(({ adapter, info }) => adapter === this.#adapter && info.serialNumber === serialNumber)
      ?.identity.id;
  }

  /**
   * Plugs in the keyboard that `choose` returns. It is given the earlier one with this serial
   * number, if any, and may return that or a new one.
   */
  plug(
    serialNumber: string,
    choose: (known: VirtualKeyboard | undefined) => Promise<VirtualKeyboard>,
  ): Promise<string | undefined> {
    return this.#lock.run(async () => {
      const known = this.#keyboards.get(serialNumber);
      const keyboard = await choose(known);
      const adapter = (this.#adapter ??= await this.#addAdapter());
      if (known && known !== keyboard) adapter.unplug(known);
      this.#keyboards.set(serialNumber, keyboard);
      adapter.plug(keyboard);
      await this.hub.devices.scan();
      return this.idOf(serialNumber);
    });
  }

  unplug(serialNumber: string): Promise<void> {
    return this.#lock.run(async () => {
      const keyboard = this.#keyboards.get(serialNumber);
      if (!keyboard) return;
      this.#adapter?.unplug(keyboard);
      await this.hub.devices.scan();
    });
  }

  /** Unplugs it for good. */
  async remove(serialNumber: string): Promise<void> {
    await this.unplug(serialNumber);
    this.#keyboards.delete(serialNumber);
  }

  async #addAdapter(): Promise<VirtualAdapter> {
    const { VirtualAdapter } = await import('../../virtual/adapter');
    const adapter = new VirtualAdapter();
    await this.hub.devices.addAdapter(adapter);
    return adapter;
  }
}

export const demoKeyboardsOf = oncePer((hub: HubContext): DemoKeyboards => new DemoKeyboards(hub));
