import * as z from 'zod/mini';

export const THRESHOLD_RANGES = {
  /** A second press at most this long after a release fails. */
  chatterMs: { min: 1, max: 100 },
  /** Up to this long after a release, it asks for a retest. */
  retestMs: { min: 1, max: 200 },
  stuckSeconds: { min: 1, max: 60 },
} as const;

export type Thresholds = Readonly<Record<keyof typeof THRESHOLD_RANGES, number>>;

export const DEFAULT_THRESHOLDS: Thresholds = { chatterMs: 20, retestMs: 50, stuckSeconds: 5 };

export const intWithin = ({ min, max }: { min: number; max: number }): z.ZodMiniInt =>
  z.int().check(z.gte(min), z.lte(max));

export const thresholdsSchema = z.object({
  chatterMs: intWithin(THRESHOLD_RANGES.chatterMs),
  retestMs: intWithin(THRESHOLD_RANGES.retestMs),
  stuckSeconds: intWithin(THRESHOLD_RANGES.stuckSeconds),
});
