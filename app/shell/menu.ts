import ActivityIcon from 'lucide-react/icons/activity';
import BugIcon from 'lucide-react/icons/bug';
import CpuIcon from 'lucide-react/icons/cpu';
import KeyboardIcon from 'lucide-react/icons/keyboard';
import PencilIcon from 'lucide-react/icons/pencil';
import RadioIcon from 'lucide-react/icons/radio';
import SlidersHorizontalIcon from 'lucide-react/icons/sliders-horizontal';
import type { LucideIcon } from 'lucide-react/types';
import { selectedKeyboard, useConnection } from '../connection/store';
import { useHasDebug } from '../settings/site';
import { useSettings } from '../settings/store';

export interface MenuEntry {
  readonly path: string;
  /** A translation key. */
  readonly title: string;
  readonly icon: LucideIcon;
}

const PAGES = {
  configure: { path: '/', title: 'shell:configure', icon: KeyboardIcon },
  test: { path: '/test', title: 'tester:title', icon: ActivityIcon },
  design: { path: '/design', title: 'design:title', icon: PencilIcon },
  boot: { path: '/boot', title: 'firmware:boot', icon: RadioIcon },
  boot2: { path: '/boot2', title: 'firmware:boot2', icon: CpuIcon },
  settings: { path: '/settings', title: 'settings:title', icon: SlidersHorizontalIcon },
  debug: { path: '/debug', title: 'debug:title', icon: BugIcon },
} satisfies Record<string, MenuEntry>;

/** Translation keys by path. */
export const PAGE_TITLES: ReadonlyMap<string, string> = new Map([
  ...Object.values(PAGES).map(({ path, title }) => [path, title] as const),
  ['/console', 'console:title'],
  ['/errors', 'errors:title'],
]);

/** The pages of the top menu. */
export function useMenu(): MenuEntry[] {
  const hasDesign = useSettings((settings) => settings.showDesignTab);
  const hasDebug = useHasDebug();
  const hasBoot = useConnection((state) => {
    const keyboard = selectedKeyboard(state);
    return keyboard?.status === 'ready' && keyboard.config?.g24boot;
  });
  return [
    PAGES.configure,
    PAGES.test,
    ...(hasDesign ? [PAGES.design] : []),
    ...(hasBoot ? [PAGES.boot, PAGES.boot2] : []),
    PAGES.settings,
    ...(hasDebug ? [PAGES.debug] : []),
  ];
}
