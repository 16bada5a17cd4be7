import * as z from 'zod/mini';
import type { Caller } from '../../contract/caller';
import { command, keyboardId } from '../../hub/command';
import type { Device, Feature, Keyboard } from '../../hub/context';
import { oncePer } from '../../once-per';
import { toProblem } from '../../problem';

declare module '../../contract/state' {
  interface FeatureStates {
    /** The layer that the keyboard types on, where it says so. A Mac/Windows switch chooses it. */
    defaultLayer: number;
  }
}

export const POLL_MS = 1000;

function publish(keyboard: Keyboard, layer: number | undefined): void {
  const { layerCount, defaultLayer } = keyboard.state;
  if (layer === undefined || layer >= layerCount || layer === defaultLayer) return;
  keyboard.publish('defaultLayer', layer);
}

/** Asks a keyboard for its default layer, for as long as a client looks at it. */
class Watch {
  readonly watchers = new Set<Caller>();
  #isRunning = false;

  constructor(private readonly keyboard: Keyboard) {}

  start(device: Device): void {
    if (this.#isRunning) return;
    this.#isRunning = true;
    this.#run(device).catch((error: unknown) => {
      if (!this.keyboard.ended.aborted) this.keyboard.logError(toProblem(error));
    });
  }

  #isWanted(): boolean {
    for (const each of this.watchers) if (each.gone.aborted) this.watchers.delete(each);
    return this.watchers.size > 0 && !this.keyboard.ended.aborted;
  }

  async #run(device: Device): Promise<void> {
    const { keyboard } = this;
    const service = keyboard.services.defaultLayer;
    try {
      while (service && this.#isWanted()) {
        // Under the lock it comes between whole operations, and a transfer gets no report in its way.
        if (!device.hasJob) {
          await keyboard.exclusive(async () => {
            if (!device.hasJob) publish(keyboard, await service.read());
          });
        }
        if (service.isAnnounced) return;
        await new Promise((wake) => setTimeout(wake, POLL_MS));
      }
    } finally {
      this.#isRunning = false;
    }
  }
}

const watchOf = oncePer((keyboard: Keyboard) => new Watch(keyboard));

/** It opens before the keymap, which reads this layer first. */
export const defaultLayer = {
  async open(keyboard): Promise<void> {
    const service = keyboard.services.defaultLayer;
    service?.onChanged((layer) => publish(keyboard, layer));
    publish(keyboard, await service?.read());
  },

  commands: {
    'systems.watch': command({
      summary:
        'Keeps `defaultLayer` up to date for this client, also on firmware that has to be asked for it.',
      access: 'read',
      input: { keyboard: keyboardId, isWatching: z.boolean() },
      async run({ keyboard: id, isWatching }, hub, caller) {
        // A watch ends with its connection, so there may be none left to end.
        const device = isWatching ? hub.devices.get(id) : hub.devices.find(id);
        const keyboard = isWatching ? device?.keyboard() : device?.connected();
        if (!device || !keyboard) return;
        const watch = watchOf(keyboard);
        if (!isWatching) return void watch.watchers.delete(caller);
        watch.watchers.add(caller);
        watch.start(device);
      },
    }),
  },
} satisfies Feature;
