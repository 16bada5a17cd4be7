import type { Signature } from '../../protocol/formats/media/signature';
import type { ScreenFilePlan } from '../../protocol/formats/screen-file';
import type { Problem } from '../../protocol/problem';
import type { Rect, Size } from './geometry';
import type { Shot } from './timeline';

export const STILLS: readonly Signature[] = ['PNG', 'JPEG', 'BMP'];
export const CLIPS: readonly Signature[] = ['GIF', 'MP4'];
export const ANY_IMAGE: readonly Signature[] = [...STILLS, 'GIF', 'WebP', 'AVIF'];

export interface MediaInfo extends Size {
  /** One per frame. */
  readonly delaysMs: readonly number[];
}

export interface Media extends MediaInfo {
  readonly file: File;
  /** The first frame, scaled down. */
  readonly poster: ImageBitmap;
}

/** 0 keeps an item still, 1 makes it float, and 2 fades it out and in. */
export type ItemAnimation = 0 | 1 | 2;

export interface Overlay {
  readonly file: File;
  readonly rect: Rect;
  /** From 0 to 1, on top of the file's own transparency. */
  readonly alpha: number;
  readonly animation: ItemAnimation;
}

export interface ScreenJob {
  readonly plan: ScreenFilePlan;
  readonly quarterTurns: number;
  /** Played one after another. */
  readonly clips: readonly { file: File; crop: Rect; shots: readonly Shot[] }[];
  readonly overlays: readonly Overlay[];
}

export interface LightsJob {
  readonly file: File;
  readonly accept: readonly Signature[];
  readonly size: Size;
  readonly fps: number;
  readonly maxFrames: number;
}

export interface InspectJob {
  readonly files: readonly File[];
  readonly accept: readonly Signature[];
  readonly posterPx: number;
}

export interface Jobs {
  inspect: { input: InspectJob; output: { media: Media[]; refused: Problem[] } };
  screen: { input: ScreenJob; output: Uint8Array<ArrayBuffer> };
  lights: { input: LightsJob; output: { frames: Uint8Array[]; isShortened: boolean } };
}

export type JobRequest = {
  [Name in keyof Jobs]: { name: Name; input: Jobs[Name]['input'] };
}[keyof Jobs];

export interface Progress {
  readonly share: number;
  /**
   * The first frame in the screen's own format. It is sent early, so that the preview has something
   * to show.
   */
  readonly firstFrame?: Uint8Array;
}

export type JobReply =
  | { readonly status: 'working'; readonly progress: Progress }
  | { readonly status: 'done'; readonly output: unknown }
  | { readonly status: 'failed'; readonly problem: Problem };
