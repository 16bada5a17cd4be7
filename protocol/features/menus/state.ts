import type { Menu, MenuValues } from '../../definitions/menus/types';
import type { LightingLimits } from '../../definitions/menus/vial-rgb';

export type MenuHeading = Pick<Menu, 'id' | 'label' | 'kind'>;

declare module '../../contract/state' {
  interface FeatureStates {
    /** The menus that show at present. Their controls follow from the definition. */
    menus: readonly MenuHeading[];
    menuValues: MenuValues;
    /** From firmware that tells them. They are read before its first value. */
    lightingLimits: LightingLimits;
  }
}

/** A drag that is silent for this long is saved. A client that holds still repeats its last step. */
export const GESTURE_IDLE_MS = 3000;
