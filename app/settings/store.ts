import { create } from 'zustand';
import { dropCaches, isQuotaError } from '../connection/quota';
import { attempt } from '../ui/toasts';
import { writeCookies } from './cookies';
import { type Settings, settingsSchema } from './schema';

const STORAGE_KEY = 'via-app-store';

export const useSettings = create<Settings>(() => settingsSchema.parse({}));

function readStored(): Settings {
  try {
    const stored = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') as { settings?: object };
    return settingsSchema.parse({ ...stored.settings });
  } catch {
    // Storage is denied or holds no JSON. The first change says so if it cannot be stored either.
    return settingsSchema.parse({});
  }
}

/** Loads the stored settings, and follows changes made in other tabs. */
export function loadSettings(): void {
  const load = (): void => useSettings.setState(readStored(), true);
  load();
  writeCookies(useSettings.getState());
  window.addEventListener('storage', ({ key }) => key === STORAGE_KEY && load());
}

export function changeSettings(changes: Partial<Settings>): void {
  useSettings.setState(changes);
  const settings = useSettings.getState();
  const store = (): void => localStorage.setItem(STORAGE_KEY, JSON.stringify({ settings }));
  writeCookies(settings);
  void attempt(async () => {
    try {
      store();
    } catch (error) {
      if (!isQuotaError(error)) throw error;
      await dropCaches();
      store();
    }
  });
}
