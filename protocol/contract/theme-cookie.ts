export type ThemeMode = 'light' | 'dark';

/** The page sets it, so that the server sends the app and the manual in the chosen mode. */
export const THEME_COOKIE = 'keywright-theme';

/** Undefined until the user has chosen. */
export function themeModeOf(cookies: string): ThemeMode | undefined {
  const all = cookies.split(/;\s*/);
  return (['light', 'dark'] as const).find((mode) => all.includes(`${THEME_COOKIE}=${mode}`));
}
