import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import type { Key } from '../../protocol/definitions/types';
import type { Brush } from '../keyboard/brush';
import type { KeyFace } from '../keyboard/model';
import type { SelectionMode } from '../keyboard/selection';

/** How the open pane changes the keyboard picture. */
export interface PictureMode {
  /** Without a selection mode, keys cannot be selected. */
  readonly selection?: SelectionMode;
  /** These keys are drawn in place of those that the keyboard's layout options choose. */
  readonly keys?: readonly Key[];
  /** Changes how a key looks. Its second argument is how the key looks in the keymap. */
  readonly face?: (key: Key, face: KeyFace) => KeyFace;
  readonly glow?: string;
  readonly brush?: Brush;
  /** SVG elements to draw over the keys, in the keys' own coordinates. */
  readonly overlay?: ReactNode;
}

const PLAIN: PictureMode = {};

export const usePictureModeStore = create<PictureMode>(() => PLAIN);

/**
 * Applies `mode` to the picture while the calling pane is open. Keep `mode` stable between renders.
 */
export function usePictureMode(mode: PictureMode): void {
  useEffect(() => {
    usePictureModeStore.setState(mode, true);
    return () => usePictureModeStore.setState(PLAIN, true);
  }, [mode]);
}
