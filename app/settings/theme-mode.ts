import { useSyncExternalStore } from 'react';
import type { ThemeMode } from '../../protocol/contract/theme-cookie';
import { type PageSite, useSite } from './site';
import { useSettings } from './store';

const PREFERS_LIGHT = '(prefers-color-scheme: light)';

/** The server cannot know the system's preference, so this applies it ahead of the first paint. */
export const SYSTEM_MODE_SCRIPT = `document.documentElement.dataset.theme ||= matchMedia('${PREFERS_LIGHT}').matches ? 'light' : 'dark'`;

const systemMode = (): ThemeMode => (matchMedia(PREFERS_LIGHT).matches ? 'light' : 'dark');

function watchSystemMode(onChange: () => void): () => void {
  const query = matchMedia(PREFERS_LIGHT);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

/** The user's choice, or else the system's. It is undefined on a server that knows neither. */
export function useThemeMode(): ThemeMode | undefined {
  // The crash page may come without the loader's data.
  const served = (useSite() as PageSite | undefined)?.themeMode;
  const system = useSyncExternalStore<ThemeMode | undefined>(
    watchSystemMode,
    systemMode,
    () => undefined,
  );
  return useSettings((settings) => settings.themeMode) ?? served ?? system;
}
