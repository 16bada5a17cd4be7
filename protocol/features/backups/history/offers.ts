import * as z from 'zod/mini';
import { layoutFile } from '../../../formats/layout-file/schema';
import { identityKey } from '../../../hub/identity';
import type { Keyboard } from '../../../hub/keyboard';
import { formatUsbIds } from '../../../usb-id';

export const INTERRUPTED_LOADS = 'interrupted-loads';
export const RECOVERIES = 'recoveries';

/** The journal of a load: stored before its first write, and removed after its read-back. */
export const interruptedLoad = z.object({
  /** The file's name, or the snapshot's. */
  source: z.string(),
  before: layoutFile,
  wanted: layoutFile,
});

export type InterruptedLoad = z.output<typeof interruptedLoad>;

export interface Recovery {
  /** The snapshot from before the change. */
  readonly id: string;
  /** The snapshot of what the change left. */
  readonly afterId: string;
}

/** Something that a keyboard's next connection must offer, until the user has answered. */
class Offer<Value> {
  constructor(private readonly collection: string) {}

  async get(keyboard: Keyboard): Promise<Value | undefined> {
    for (const key of keysOf(keyboard)) {
      const value = await keyboard.hub.store.get(this.collection, key);
      if (value !== undefined) return value as Value;
    }
    return undefined;
  }

  set({ hub, state }: Keyboard, value: Value): Promise<void> {
    return hub.store.write([{ collection: this.collection, key: identityKey(state), value }]);
  }

  clear(keyboard: Keyboard): Promise<void> {
    const { collection } = this;
    return keyboard.hub.store.write(
      keysOf(keyboard).map((key) => ({ collection, key, value: undefined })),
    );
  }
}

/** A page knew the same keyboard by its model alone. */
const keysOf = ({ state }: Keyboard): string[] => [
  ...new Set([identityKey(state), formatUsbIds(state)]),
];

export const interruptedLoads = new Offer<InterruptedLoad>(INTERRUPTED_LOADS);
export const recoveries = new Offer<Recovery>(RECOVERIES);
