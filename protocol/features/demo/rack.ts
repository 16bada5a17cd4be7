import type { HubContext } from '../../hub/context';
import { Mutex } from '../../mutex';
import { oncePer } from '../../once-per';
import type { VirtualAdapter } from '../../virtual/adapter';
import type { VirtualKeyboard } from '../../virtual/keyboard';

/**
 * The virtual keyboards that clients have plugged into one hub, by serial number. Each keeps its
 * keys while it is unplugged. Only what has loaded is kept, so a failed start can be tried again.
 */
class Rack {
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

  /** Plugs in what `choose` returns: the keyboard that it is given, or one to take its place. */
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

  async #addAdapter(): Promise<VirtualAdapter> {
    const { VirtualAdapter } = await import('../../virtual/adapter');
    const adapter = new VirtualAdapter();
    await this.hub.devices.addAdapter(adapter);
    return adapter;
  }
}

export const rackOf = oncePer((hub: HubContext): Rack => new Rack(hub));
