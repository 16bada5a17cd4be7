// Free of vitest, so that benchmarks can import it. Tests use hub.ts.
import { Client } from '../../protocol/client/client';
import type { Channel, ChannelListener } from '../../protocol/contract/channel';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import { readDefinition } from '../../protocol/definitions/check';
import type { Catalog, VersionedDefinition } from '../../protocol/definitions/types';
import { FEATURES } from '../../protocol/features/all';
import { Hub, type HubOptions } from '../../protocol/hub/hub';
import { MemoryStore } from '../../protocol/hub/memory-store';
import { KeywrightError } from '../../protocol/problem';
import { VirtualAdapter } from '../../protocol/virtual/adapter';
import { VirtualKeyboard, type VirtualKeyboardOptions } from '../../protocol/virtual/keyboard';

/** A 2 × 3 pad, 4b57:0f01, with a knob at 0,2 and two layout options. `fields` replace its own. */
export function fixtureSource(fields: object = {}): string {
  const knob = `0,2${'\n'.repeat(9)}e0`;
  const options = ['1,1\n\n\n0,0', '1,1\n\n\n0,1', '1,2\n\n\n1,0', '1,2\n\n\n1,1', '1,2\n\n\n1,2'];
  return JSON.stringify({
    name: 'Test Pad',
    vendorId: '0x4B57',
    productId: '0x0F01',
    matrix: { rows: 2, cols: 3 },
    layouts: {
      labels: ['Wide key', ['Corner', 'Small', 'Medium', 'Large']],
      keymap: [
        ['0,0', '0,1', knob],
        ['1,0', ...options],
      ],
    },
    ...fields,
  });
}

export function definitionOf(source: string): VersionedDefinition {
  const { version, definition } = readDefinition('fixture.json', source);
  return { version, definition };
}

/** It is a v3 definition, or a v2 one when `fields` has `lighting`. */
export const fixture = (fields?: object) => definitionOf(fixtureSource(fields));

export function virtualKeyboard(options: Partial<VirtualKeyboardOptions> = {}): VirtualKeyboard {
  return new VirtualKeyboard({ ...options, definition: options.definition ?? fixture() });
}

export const catalogOf = (...entries: VersionedDefinition[]): Catalog => ({
  find: async (version, id) =>
    entries.find((entry) => entry.version === version && entry.definition.vendorProductId === id)
      ?.definition,
});

/** Both ends of a channel that runs on promises alone, so a fake clock sees all that it does. */
export function promisePair(): [Channel, Channel] {
  const listeners: ChannelListener[] = [];
  let isOpen = true;
  const end = (own: number): Channel => ({
    listen: (listener) => void (listeners[own] = listener),
    send(text) {
      if (isOpen) void Promise.resolve().then(() => listeners[1 - own]?.message(text));
    },
    close() {
      if (isOpen) void Promise.resolve().then(() => listeners.forEach((each) => each.closed()));
      isOpen = false;
    },
  });
  return [end(0), end(1)];
}

export function attachClient(hub: Hub, [near, far] = promisePair()): Promise<Client> {
  hub.attach(far);
  return Client.connect(near);
}

/** The keyboard once it is fully read. Fails with its problem, should it show one instead. */
export function untilLoaded(client: Client, id: string): Promise<ReadyKeyboard> {
  return client.until(({ keyboards: { [id]: state } }) => {
    if (state?.status === 'ready') return state.isLoaded ? state : undefined;
    if (state?.problem) throw new KeywrightError(state.problem);
  });
}

/** How to build the keyboard, and the hub's own options. */
export interface RigOptions
  extends Partial<VirtualKeyboardOptions>, Partial<Omit<HubOptions, 'adapter'>> {
  /** Used in place of a new one. */
  readonly keyboard?: VirtualKeyboard;
  /** The keyboard brings no definition along, like a real one. */
  readonly bare?: boolean;
}

export type Rig = Awaited<ReturnType<typeof startRig>>;

/** A hub with one client and one keyboard, which has only begun to connect. The caller stops it. */
export async function startRig(options: RigOptions = {}) {
  const { store = new MemoryStore(), catalog = catalogOf(), configs = [], bare } = options;
  const { keyboard = virtualKeyboard(options), allow, timing, families, hosts } = options;
  const adapter = new VirtualAdapter();
  const hub = new Hub({
    features: FEATURES,
    adapter,
    store,
    catalog,
    hosts,
    configs,
    allow,
    timing,
    families,
  });
  const client = await attachClient(hub);
  adapter.plug(keyboard, { bare });
  await hub.start();
  const id = await client.until(({ keyboards }) => Object.keys(keyboards)[0]);

  async function unplug(): Promise<void> {
    adapter.unplug(keyboard);
    await client.until(({ keyboards }) => (id in keyboards ? undefined : true));
  }

  return {
    client,
    keyboard,
    id,
    hub,
    adapter,
    store,
    /** The client's copy. Throws unless the keyboard is ready. */
    state(): ReadyKeyboard {
      const state = client.state.keyboards[id];
      if (state?.status === 'ready') return state;
      throw new Error(`The keyboard is ${state?.status ?? 'unplugged'}`);
    },
    loaded: () => untilLoaded(client, id),
    /** The codes of the logged errors, oldest first. */
    errors: () => client.state.errors.map(({ problem }) => problem.code),
    unplug,
    /** Unplugs the keyboard if it is in, plugs it in, and waits until it is fully read. */
    async replug(): Promise<ReadyKeyboard> {
      await unplug();
      adapter.plug(keyboard, { bare });
      return untilLoaded(client, id);
    },
  };
}
