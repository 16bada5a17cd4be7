import type { LayoutFile } from '../../formats/layout-file/schema';
import type { HubContext, Keyboard } from '../../hub/context';
import type { Layout } from '../../layout/layout';
import { planFile } from '../../layout/plan';
import { KeywrightError } from '../../problem';
import { VirtualAdapter } from '../../virtual/adapter';
import type { VirtualKeyboard } from '../../virtual/keyboard';
import { knownLayout, readLayout, writeLayout } from '../backups/parts';

/**
 * Loads a file into a virtual keyboard that is not plugged in yet, and resolves to what it holds then.
 * That happens in a hub of its own, so that no client sees it half filled, and no history hears of it.
 */
export async function fill(
  parent: HubContext,
  virtual: VirtualKeyboard,
  file?: LayoutFile,
): Promise<Layout> {
  const adapter = new VirtualAdapter();
  const hub = parent.scratchHub(adapter);
  if (virtual.vial) virtual.vial.lock.isUnlocked = true;
  adapter.plug(virtual);
  try {
    const [keyboard] = await Promise.all([whenLoaded(hub), hub.start()]);
    return await keyboard.exclusive(async () => {
      const current = await readLayout(keyboard);
      if (!file) return current;
      const anyModel = { ...file, vendorProductId: undefined };
      const { wanted } = planFile(keyboard.state, current, file.name, anyModel);
      await writeLayout(keyboard, current, wanted);
      return knownLayout(keyboard);
    });
  } finally {
    await hub.stop();
    // This locks it again.
    virtual.unplug();
  }
}

function whenLoaded(hub: HubContext): Promise<Keyboard> {
  return new Promise((resolve, reject) => {
    hub.state.subscribe(() => {
      const [state] = Object.values(hub.state.value.keyboards);
      if (state?.status !== 'ready')
        return state?.problem && reject(new KeywrightError(state.problem));
      if (state.isLoaded) resolve(hub.devices.get(state.id).keyboard());
    });
  });
}
