import { ICONS } from '../../ui/icons';

export interface MenuEntry {
  readonly path: string;
  /** A translation key. */
  readonly title: string;
  readonly icon: string;
}

/** The pages of the top menu. */
export function useMenu(): MenuEntry[] {
  return [
    { path: '/', title: 'shell:configure', icon: ICONS.keyboard },
    { path: '/settings', title: 'settings:title', icon: ICONS.sliders },
  ];
}
