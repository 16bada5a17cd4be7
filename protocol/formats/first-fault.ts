import type * as z from 'zod/mini';

/**
 * Pass this to a check so that its first failure ends the parsing of a list. A wrong type ends it
 * anyway.
 */
export const STOP = { abort: true } as const;

const AT_FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/**
 * Like `safeParse`, but it stops at the first fault. Left alone, zod describes every faulty item of
 * a list, which for a file of 2 MB takes gigabytes.
 */
export function parseToFirstFault<Value>(
  schema: z.ZodMiniType<Value>,
  value: unknown,
): z.core.util.SafeParseResult<Value> {
  return schema.safeParse(value, AT_FIRST_FAULT);
}
