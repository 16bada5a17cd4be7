import * as z from 'zod/mini';
import type { AppError } from '../../protocol/contract/state';

const storedFaults = z.array(
  z.object({
    timestamp: z.iso.datetime(),
    problem: z.object({
      area: z.string(),
      code: z.string(),
      params: z.record(z.string(), z.union([z.string(), z.number()])),
      message: z.string(),
    }),
  }),
);

/** The faults that this tab stored before a reload. Damaged text gives none. */
export function parseFaults(text: string): AppError[] {
  try {
    return storedFaults.parse(JSON.parse(text));
  } catch {
    return [];
  }
}
