/** One frame of the output: which frame of the source it shows, from when and for how long. */
export interface Shot {
  readonly index: number;
  readonly startMs: number;
  readonly delayMs: number;
}

/** What becomes of a clip with too many frames: some are left out evenly, or the end is. */
export type Shortening = 'thin' | 'cut';

export const durationOf = (delaysMs: readonly number[]): number =>
  delaysMs.reduce((sum, delayMs) => sum + delayMs, 0);

function startsOf(delaysMs: readonly number[]): number[] {
  let timeMs = 0;
  return [0, ...delaysMs.map((delayMs) => (timeMs += delayMs))];
}

/** At most `limit` shots that play at the clip's own speed. */
export function pickShots(delaysMs: readonly number[], limit: number, how: Shortening): Shot[] {
  const count = Math.min(delaysMs.length, limit);
  const span = how === 'thin' ? delaysMs.length : count;
  const starts = startsOf(delaysMs);
  const indexOf = (shot: number): number => Math.floor((shot * span) / count);
  // Rounding the times and not the delays keeps 30 frames at one second.
  const startOf = (shot: number): number => Math.round(starts[indexOf(shot)] ?? 0);
  return Array.from({ length: count }, (_, shot) => ({
    index: indexOf(shot),
    startMs: startOf(shot),
    delayMs: startOf(shot + 1) - startOf(shot),
  }));
}

/** The frame that a looping clip shows at each of those times. */
export function framesAt(delaysMs: readonly number[], timesMs: readonly number[]): number[] {
  const starts = startsOf(delaysMs).map(Math.round);
  const lengthMs = starts.pop() || 1;
  return timesMs.map((timeMs) => starts.findLastIndex((start) => start <= timeMs % lengthMs));
}

/** The start of a clip at a fixed rate. */
export function resample(delaysMs: readonly number[], fps: number, limit: number): number[] {
  const count = Math.min(Math.max(Math.round((durationOf(delaysMs) * fps) / 1000), 1), limit);
  const timesMs = Array.from({ length: count }, (_, at) => Math.round((at * 1000) / fps));
  return framesAt(delaysMs, timesMs);
}
