import {
  maxFramesOf,
  type LightAnimation,
  type LightMatrix,
} from '../../../protocol/formats/tabml';
import type { Rgb } from '../../ui/color';

const DEFAULT_FPS = 10;

export interface Frame {
  /** It stays the same when the frame is edited or moved. */
  readonly id: number;
  readonly pixels: Uint8Array;
}

export interface Drawing {
  readonly matrix: LightMatrix;
  readonly fps: number;
  readonly frames: readonly Frame[];
  /** The current frame. */
  readonly index: number;
}

export interface Light {
  readonly row: number;
  readonly col: number;
}

/** An edit that changes nothing returns the drawing itself. */
export type Edit = (drawing: Drawing) => Drawing;

const blank = ({ rows, cols }: LightMatrix): Uint8Array => new Uint8Array(rows * cols * 3);
const wrap = (value: number, count: number): number => ((value % count) + count) % count;

export function drawingOf(
  matrix: LightMatrix,
  animation?: Pick<LightAnimation, 'fps' | 'frames'>,
): Drawing {
  const { fps = DEFAULT_FPS, frames = [blank(matrix)] } = animation ?? {};
  return { matrix, fps, index: 0, frames: frames.map((pixels, at) => ({ id: at + 1, pixels })) };
}

export function animationOf({ matrix: { rows, cols }, fps, frames }: Drawing): LightAnimation {
  return { rows, cols, fps, frames: frames.map(({ pixels }) => pixels) };
}

export const pixelsOf = ({ frames, index, matrix }: Drawing): Uint8Array =>
  frames[index]?.pixels ?? blank(matrix);

export const isFull = ({ frames, matrix }: Drawing): boolean =>
  frames.length >= maxFramesOf(matrix);

export function colorAt(drawing: Drawing, { row, col }: Light): Rgb {
  const start = (row * drawing.matrix.cols + col) * 3;
  const [red = 0, green = 0, blue = 0] = pixelsOf(drawing).subarray(start, start + 3);
  return [red, green, blue];
}

export const isInside = ({ rows, cols }: LightMatrix, { row, col }: Light): boolean =>
  row >= 0 && row < rows && col >= 0 && col < cols;

export function setPixels(drawing: Drawing, pixels: Uint8Array): Drawing {
  if (pixelsOf(drawing).every((value, at) => value === pixels[at])) return drawing;
  const frames = drawing.frames.map((frame, at) =>
    at === drawing.index ? { ...frame, pixels } : frame,
  );
  return { ...drawing, frames };
}

/** Paints a straight line: a quick pointer skips lights between two events. */
export function paint(drawing: Drawing, color: Rgb, from: Light, to = from): Drawing {
  const pixels = pixelsOf(drawing).slice();
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col), 1);
  for (let step = 0; step <= steps; step++) {
    const row = Math.round(from.row + ((to.row - from.row) * step) / steps);
    const col = Math.round(from.col + ((to.col - from.col) * step) / steps);
    if (isInside(drawing.matrix, { row, col }))
      pixels.set(color, (row * drawing.matrix.cols + col) * 3);
  }
  return setPixels(drawing, pixels);
}

export function shift(drawing: Drawing, by: Light): Drawing {
  const { rows, cols } = drawing.matrix;
  const pixels = blank(drawing.matrix);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const to = wrap(row + by.row, rows) * cols + wrap(col + by.col, cols);
      pixels.set(colorAt(drawing, { row, col }), to * 3);
    }
  }
  return setPixels(drawing, pixels);
}

function insert(drawing: Drawing, pixels: Uint8Array): Drawing {
  if (isFull(drawing)) return drawing;
  const id = Math.max(...drawing.frames.map((frame) => frame.id)) + 1;
  const index = drawing.index + 1;
  return { ...drawing, index, frames: drawing.frames.toSpliced(index, 0, { id, pixels }) };
}

export const addFrame: Edit = (drawing) => insert(drawing, blank(drawing.matrix));
export const copyFrame: Edit = (drawing) => insert(drawing, pixelsOf(drawing));
export const resetFrame: Edit = (drawing) => setPixels(drawing, blank(drawing.matrix));

export const deleteFrame: Edit = (drawing) => {
  if (drawing.frames.length === 1) return resetFrame(drawing);
  const frames = drawing.frames.toSpliced(drawing.index, 1);
  return { ...drawing, frames, index: Math.min(drawing.index, frames.length - 1) };
};

export const deleteAll: Edit = (drawing) =>
  drawing.frames.length === 1
    ? resetFrame(drawing)
    : { ...drawingOf(drawing.matrix), fps: drawing.fps };

export function selectFrame(drawing: Drawing, index: number): Drawing {
  return { ...drawing, index: wrap(index, drawing.frames.length) };
}

/** The moved frame becomes the current one. */
export function moveFrame(drawing: Drawing, from: number, to: number): Drawing {
  const frame = drawing.frames[from];
  if (!frame || !drawing.frames[to] || from === to) return drawing;
  return {
    ...drawing,
    index: to,
    frames: drawing.frames.toSpliced(from, 1).toSpliced(to, 0, frame),
  };
}
