import * as z from 'zod/mini';

export const THRESHOLD_RANGES = {
  /** A second press within this time of a release is chatter, and fails the key. */
  chatterMs: { min: 1, max: 100 },
  /** A second press within this time of a release may be chatter, so the key is tested again. */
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
