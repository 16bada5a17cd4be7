import { ICONS } from '../../ui/icons';

export interface MenuEntry {
  readonly path: string;
  /** A translation key. */
  readonly title: string;
  readonly icon: string;
}

const PULSE = 'M3 12.5h4l2.5-7 4.5 13 2.5-6H21';

/** The pages of the top menu. */
export function useMenu(): MenuEntry[] {
  return [
    { path: '/', title: 'shell:configure', icon: ICONS.keyboard },
    { path: '/test', title: 'tester:title', icon: PULSE },
    { path: '/settings', title: 'settings:title', icon: ICONS.sliders },
  ];
}
