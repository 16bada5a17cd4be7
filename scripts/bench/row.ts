export interface Row {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  /** The most that `value` may be. Without one, the figure is only shown. */
  readonly target?: number;
  /** More is better, so `target` is the least that `value` may be. */
  readonly isScore?: boolean;
  /** The least that the protocol allows. */
  readonly least?: number;
  /** VIA's figure for the same work. */
  readonly via?: number;
}

/** A benchmark that cannot run here says why, and has no rows. */
export function skip(reason: string): Row[] {
  console.error(`Skipped: ${reason}`);
  return [];
}
