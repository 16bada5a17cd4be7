import { THEME_COOKIE, type ThemeMode } from '../../protocol/contract/theme-cookie';
import { type Language, LANGUAGE_COOKIE } from '../i18n/languages';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

function setCookie(name: string, value: string): void {
  document.cookie = `${name}=${encodeURIComponent(value)}; Path=/; Max-Age=${YEAR_SECONDS}; SameSite=Lax`;
}

/**
 * These cookies let the server render the right language and mode, so that the page does not flash.
 */
export function writeCookies(settings: { language?: Language; themeMode?: ThemeMode }): void {
  if (settings.themeMode) setCookie(THEME_COOKIE, settings.themeMode);
  // Remix reads this cookie, and expects JSON in Base64.
  if (settings.language) setCookie(LANGUAGE_COOKIE, btoa(JSON.stringify(settings.language)));
}
