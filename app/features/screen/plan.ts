import type { ScreenFileType } from '../../../protocol/formats/device-config';
import {
  checkScreenFits,
  frameLimitOf,
  screenFileSize,
  type ScreenConfig,
} from '../../../protocol/formats/screen-file';
import { toProblem, type Problem } from '../../../protocol/problem';
import { fitInside, turned, type Size } from '../../media/geometry';
import type { ScreenJob } from '../../media/jobs';
import { pickShots } from '../../media/timeline';
import type { Composition } from './composition';
import { orientationsOf, roomFor, UPRIGHT, type ToolName } from './tools';

export interface Plan {
  /** The screen as its user sees it. */
  readonly view: Size;
  readonly quarterTurns: number;
  readonly frameCount: number;
  readonly sizeBytes: number;
  /** Absent while there is nothing to convert, or too much. */
  readonly job?: ScreenJob;
  readonly problem?: Problem;
}

/** What a tool's settings would make. */
export function planOf(
  screen: ScreenConfig,
  tool: ToolName,
  type: ScreenFileType,
  composition: Composition,
): Plan {
  const { code, quarterTurns } = orientationsOf(type)[composition.orientationIndex] ?? UPRIGHT;
  const view = turned({ width: type.owidth, height: type.oheight }, quarterTurns);
  // A theme with too many frames is reported as too large, whereas a video is shortened to fit.
  const limit = tool === 'theme' ? frameLimitOf(type) : roomFor(screen, type);
  const clips = composition.media.map((media) => ({
    file: media.file,
    crop: composition.crop ?? fitInside(media, view),
    shots: pickShots(media.delaysMs, limit, composition.shortening),
  }));
  const frameCount = clips.reduce((sum, { shots }) => sum + shots.length, 0);
  const sizeBytes = frameCount && screenFileSize(type, frameCount);
  const sizes = { view, quarterTurns, frameCount, sizeBytes };
  if (frameCount === 0) return sizes;
  try {
    checkScreenFits(type.label, screen, type, frameCount);
  } catch (error) {
    return { ...sizes, problem: toProblem(error) };
  }
  const plan = {
    type,
    frameCount,
    orientation: code,
    swapBit: screen.swapBit,
    slideshow: composition.slideshow,
  };
  const overlays = composition.items.map(({ media, rect, alpha, animation }) => ({
    file: media.file,
    rect,
    alpha,
    animation,
  }));
  return { ...sizes, job: { plan, quarterTurns, clips, overlays } };
}
