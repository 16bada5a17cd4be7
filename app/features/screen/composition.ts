import { create } from 'zustand';
import { TRANSITIONS, type Slideshow } from '../../../protocol/formats/screen-file';
import type { Rect } from '../../media/geometry';
import type { ItemAnimation, Media } from '../../media/jobs';
import type { Shortening } from '../../media/timeline';
import type { ToolName } from './tools';

export interface Item {
  readonly id: number;
  readonly media: Media;
  /** In the screen's pixels. */
  readonly rect: Rect;
  /** Its opacity, from 0 to 1. */
  readonly alpha: number;
  readonly animation: ItemAnimation;
}

/** What the user has set up in one tool. */
export interface Composition {
  /** The slides, or the one picture, clip or background. */
  readonly media: readonly Media[];
  /** Without a crop, the largest part that fits is taken from the middle. */
  readonly crop?: Rect;
  readonly typeIndex: number;
  readonly orientationIndex: number;
  readonly shortening: Shortening;
  readonly slideshow: Slideshow;
  readonly items: readonly Item[];
  readonly selectedId?: number;
}

export type ChangeComposition = (
  change: Partial<Composition> | ((composition: Composition) => Partial<Composition>),
) => void;

export const EMPTY_COMPOSITION: Composition = {
  media: [],
  typeIndex: 0,
  orientationIndex: 0,
  shortening: 'thin',
  slideshow: { seconds: 5, transition: TRANSITIONS.none },
  items: [],
};

const useCompositions = create<Record<string, Composition>>(() => ({}));

/**
 * A composition outlives the pane and a replug, so that a failed transfer can simply be repeated.
 */
export function useComposition(
  keyboardId: string,
  tool: ToolName,
): [Composition, ChangeComposition] {
  const key = `${tool} ${keyboardId}`;
  return [
    useCompositions((all) => all[key] ?? EMPTY_COMPOSITION),
    (change) =>
      useCompositions.setState(({ [key]: composition = EMPTY_COMPOSITION }) => ({
        [key]: { ...composition, ...(typeof change === 'function' ? change(composition) : change) },
      })),
  ];
}
