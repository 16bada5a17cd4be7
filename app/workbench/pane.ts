import type { TFunction } from 'i18next';
import type { LucideIcon } from 'lucide-react/types';
import type { ReactNode } from 'react';
import type { ReadyKeyboard } from '../../protocol/contract/state';

export interface PaneProps {
  readonly keyboard: ReadyKeyboard;
}

export interface Pane {
  readonly id: string;
  readonly label: string;
  readonly icon: LucideIcon;
  /** It takes the whole height, in place of the keyboard and its layer controls. */
  readonly isTall?: boolean;
  /** Only the chosen pane's content is mounted. All but the keymap's load their code then. */
  readonly content: ReactNode;
}

/**
 * Lists the panes that one feature offers for a keyboard. The list is empty if the keyboard lacks
 * the feature.
 */
export type PaneSource = (keyboard: ReadyKeyboard, t: TFunction) => Pane[];
