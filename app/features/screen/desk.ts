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
export interface Desk {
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

export type ChangeDesk = (change: Partial<Desk> | ((desk: Desk) => Partial<Desk>)) => void;

export const EMPTY_DESK: Desk = {
  media: [],
  typeIndex: 0,
  orientationIndex: 0,
  shortening: 'thin',
  slideshow: { seconds: 5, transition: TRANSITIONS.none },
  items: [],
};

const useDesks = create<Record<string, Desk>>(() => ({}));

/**
 * A composition outlives the pane and a replug, so that a failed transfer can simply be repeated.
 */
export function useDesk(keyboardId: string, tool: ToolName): [Desk, ChangeDesk] {
  const key = `${tool} ${keyboardId}`;
  return [
    useDesks((desks) => desks[key] ?? EMPTY_DESK),
    (change) =>
      useDesks.setState(({ [key]: desk = EMPTY_DESK }) => ({
        [key]: { ...desk, ...(typeof change === 'function' ? change(desk) : change) },
      })),
  ];
}
