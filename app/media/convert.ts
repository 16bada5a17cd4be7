import { createScreenFile } from '../../protocol/formats/screen-file';
import { toProblem } from '../../protocol/problem';
import { openSource } from './decode/open';
import { createContext, type Context, type Frame, type Source, stillSource } from './decode/source';
import { clamp, fitInside, snap, turnCanvas, turned, type Rect, type Size } from './geometry';
import {
  CLIPS,
  type InspectJob,
  type Jobs,
  type LightsJob,
  type Overlay,
  type Progress,
  type ScreenJob,
  STILLS,
} from './jobs';
import { durationOf, framesAt, resample } from './timeline';

const ANY = [...STILLS, ...CLIPS];
const MOST_SAMPLES_PER_LIGHT = 16;
const ANIMATION_PERIOD_MS = 2000;
const FLOAT_SHARE = 0.06;
const [FLOATS, FADES] = [1, 2];

const whole = ({ width, height }: Size): Rect => ({ x: 0, y: 0, width, height });

function pixelsOf(context: Context): Uint8ClampedArray {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;
}

/** A file that cannot be used does not stop the others. */
export async function inspect(job: InspectJob): Promise<Jobs['inspect']['output']> {
  const output: Jobs['inspect']['output'] = { media: [], refused: [] };
  for (const file of job.files) {
    try {
      const { info, frames } = await openSource(file, job.accept);
      const side = Math.min(job.posterPx, Math.max(info.width, info.height));
      const context = createContext(snap(fitInside({ width: side, height: side }, info)));
      for await (const frame of frames([0])) frame(context, whole(info), whole(context.canvas));
      output.media.push({ ...info, file, poster: context.canvas.transferToImageBitmap() });
    } catch (error) {
      output.refused.push(toProblem(error));
    }
  }
  return output;
}

export async function toLights(job: LightsJob): Promise<Jobs['lights']['output']> {
  const { size, fps, maxFrames } = job;
  const { info, frames } = await openSource(job.file, job.accept);
  const crop = snap(fitInside(info, size));
  // Browsers skip pixels when they shrink this far, so each light averages a block itself.
  const block = clamp(Math.floor(crop.width / size.width), 1, MOST_SAMPLES_PER_LIGHT);
  const context = createContext({ width: size.width * block, height: size.height * block });
  const indexes = resample(info.delaysMs, fps, maxFrames + 1);
  const output: Uint8Array[] = [];
  for await (const frame of frames(indexes.slice(0, maxFrames))) {
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    frame(context, crop, whole(context.canvas));
    output.push(averageBlocks(pixelsOf(context), size, block));
  }
  return { frames: output, isShortened: indexes.length > maxFrames };
}

function averageBlocks(rgba: Uint8ClampedArray, size: Size, block: number): Uint8Array {
  return Uint8Array.from({ length: size.width * size.height * 3 }, (_, at) => {
    const light = Math.floor(at / 3);
    const [left, top] = [(light % size.width) * block, Math.floor(light / size.width) * block];
    let sum = 0;
    for (let y = top; y < top + block; y++) {
      for (let x = left; x < left + block; x++) {
        sum += rgba[(y * size.width * block + x) * 4 + (at % 3)] ?? 0;
      }
    }
    return Math.round(sum / block ** 2);
  });
}

/** Makes the screen file. Only the output and one frame of each source are in memory at a time. */
export async function toScreenFile(
  { plan, quarterTurns, clips, overlays }: ScreenJob,
  report: (progress: Progress) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const writer = createScreenFile(plan);
  const panel = { width: plan.type.owidth, height: plan.type.oheight };
  const view = whole(turned(panel, quarterTurns));
  const context = createContext(panel);
  turnCanvas(context, quarterTurns);

  const shots = clips.flatMap((clip) => clip.shots);
  const lengthMs = durationOf(shots.map(({ delayMs }) => delayMs));
  const timesMs = shots.map(({ startMs }) => startMs);
  const layers = [];
  for (const overlay of overlays) {
    const { info, frames } = await openOverlay(overlay);
    layers.push({ overlay, info, frames: frames(framesAt(info.delaysMs, timesMs)) });
  }

  let done = 0;
  for (const clip of clips) {
    const { frames } = await openSource(clip.file, ANY);
    for await (const frame of frames(clip.shots.map(({ index }) => index))) {
      context.fillRect(0, 0, view.width, view.height);
      frame(context, snap(clip.crop), view);
      for (const layer of layers) {
        const next = await layer.frames.next();
        if (next.done) continue;
        const phase = phaseAt(timesMs[done] ?? 0, lengthMs);
        drawOverlay(context, view, layer.overlay, next.value, layer.info, phase);
      }
      writer.writeFrame(done, pixelsOf(context), shots[done]?.delayMs);
      done++;
      const share = done / plan.frameCount;
      report(done === 1 ? { share, firstFrame: firstFrameOf(writer.bytes, plan) } : { share });
    }
  }
  return writer.bytes;
}

/** Items stay open to the end, so a still one is kept only at the size at which it is drawn. */
async function openOverlay({ file, rect }: Overlay): Promise<Source> {
  const source = await openSource(file, ANY);
  if (source.info.delaysMs.length > 1) return source;
  const { width, height } = snap(rect);
  const context = createContext({ width, height });
  for await (const frame of source.frames([0])) {
    frame(context, whole(source.info), whole(context.canvas));
  }
  // A canvas draws lazily and keeps the large picture in memory until it does. Taking a bitmap
  // forces the drawing.
  return stillSource(context.canvas.transferToImageBitmap());
}

function firstFrameOf(bytes: Uint8Array, { type, frameCount }: ScreenJob['plan']): Uint8Array {
  const frameBytes = type.owidth * type.oheight * 2;
  const start = bytes.length - frameCount * frameBytes;
  return bytes.slice(start, start + frameBytes);
}

/**
 * The phase of an item's animation. The clip holds a whole number of periods, so that it loops
 * without a jump.
 */
function phaseAt(timeMs: number, lengthMs: number): number {
  const periods = Math.max(Math.round(lengthMs / ANIMATION_PERIOD_MS), 1);
  return (2 * Math.PI * periods * timeMs) / Math.max(lengthMs, 1);
}

function drawOverlay(
  context: Context,
  view: Size,
  { rect, alpha, animation }: Overlay,
  frame: Frame,
  size: Size,
  phase: number,
): void {
  const lift = animation === FLOATS ? Math.sin(phase) * view.height * FLOAT_SHARE : 0;
  const y = clamp(rect.y - lift, 0, view.height - rect.height);
  context.globalAlpha = alpha * (animation === FADES ? (1 + Math.cos(phase)) / 2 : 1);
  frame(context, whole(size), snap({ ...rect, y }));
  context.globalAlpha = 1;
}
