import type { TFunction } from 'i18next';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import type { Key } from '../../../protocol/definitions/types';
import type { Problem } from '../../../protocol/problem';
import type { Keycodes } from '../../keycodes/use-keycodes';

export interface MenuPosition {
  readonly left: number;
  readonly top: number;
}

/** What the user sees at the moment of an action, and the means to answer it. */
export interface Scene {
  readonly keyboard: ReadyKeyboard;
  readonly keys: readonly Key[];
  readonly layer: number;
  readonly selected: ReadonlySet<string>;
  readonly keycodes: Keycodes;
  readonly t: TFunction;
  readonly problemText: (problem: Problem) => string;
  readonly menu?: MenuPosition;
  readonly setMenu: (position?: MenuPosition) => void;
}
