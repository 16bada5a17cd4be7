import * as z from 'zod/mini';
import type { Problem } from '../../problem';

const problem: z.ZodMiniType<Problem> = z.object({
  area: z.string(),
  code: z.string(),
  params: z.record(z.string(), z.union([z.string(), z.number()])),
  message: z.string(),
  cause: z.optional(z.lazy(() => problem)),
});

/** What another hub's editor knew of a file, and the text of its copy does not say. */
export const takenOver = z.object({
  notes: z.array(problem),
  lacksMacros: z.optional(z.boolean()),
  isMatrixLeast: z.optional(z.boolean()),
  /** The text of the definition that it was drawn with, where that cannot be looked up. */
  definition: z.optional(z.string()),
});

export type TakenOver = z.output<typeof takenOver>;
