import type { FeatureStates } from '../contract/state';
import type { Services } from '../firmware/services';
import type { Keyboard, LoadedValue } from './context';

/**
 * The first reading of a feature's state, while the keyboard is in use. If a command has published
 * that state meanwhile, the command's is the newer one, and this reading is dropped.
 */
export function loadInBackground<Name extends keyof FeatureStates>(
  keyboard: Keyboard,
  name: Name,
  read: (services: Services) => Promise<LoadedValue<Name> | undefined>,
): Promise<void> {
  return keyboard.readInBackground(
    read,
    async (reading) => keyboard.state[name] ?? keyboard.publishRead(name, () => reading),
  );
}
