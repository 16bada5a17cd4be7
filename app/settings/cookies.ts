import { type Language, LANGUAGE_COOKIE } from '../i18n/languages';
import type { ThemeMode } from '../ui/Theme';

const THEME_COOKIE = 'keywright-theme';
const YEAR_SECONDS = 365 * 24 * 60 * 60;

function setCookie(name: string, value: string): void {
  document.cookie = `${name}=${encodeURIComponent(value)}; Path=/; Max-Age=${YEAR_SECONDS}; SameSite=Lax`;
}

/** With these the server renders the right language and mode, and the page does not flash. */
export function writeCookies(settings: { language?: Language; themeMode?: ThemeMode }): void {
  if (settings.themeMode) setCookie(THEME_COOKIE, settings.themeMode);
  // In the encoding that Remix's cookies have.
  if (settings.language) setCookie(LANGUAGE_COOKIE, btoa(JSON.stringify(settings.language)));
}

export function themeModeOf(cookies: string): ThemeMode {
  return cookies.split(/;\s*/).includes(`${THEME_COOKIE}=light`) ? 'light' : 'dark';
}
