import { useSettings } from '../settings/store';
import { themeNamed } from './theme-list';
import type { KeycapTheme } from './themes';

export const useKeycapTheme = (): KeycapTheme =>
  useSettings((settings) => themeNamed(settings.themeName));
