import * as z from 'zod/mini';
import { KEY_STATUSES, type Verdict, verdictOf } from '../../diagnosis/diagnose';

export const MAX_TICKET_LENGTH = 32;
export const MAX_TEXT_LENGTH = 200;
const MAX_KEYS = 64 * 64;

const text = z.string().check(z.maxLength(MAX_TEXT_LENGTH));
const length = z.number();
const extra = z.optional(length);

/** Fields that are not named here are dropped. */
const key = z.object({
  row: z.int(),
  col: z.int(),
  x: length,
  y: length,
  w: length,
  h: length,
  r: length,
  rx: length,
  ry: length,
  x2: extra,
  y2: extra,
  w2: extra,
  h2: extra,
  ei: extra,
  d: z.boolean(),
  color: z.enum(['alpha', 'mod', 'accent']),
});

/** What a page reports. It has no field for when, or in which order, keys were pressed. */
export const finishedTestSchema = z.strictObject({
  /** Made by the page, so that sending it again after a lost connection leaves one record. */
  uuid: z.uuid(),
  /** When the test began. */
  time: z.iso.datetime({ precision: 3 }),
  /** Empty unless the keys are known to have come from this keyboard. */
  keyboard: text,
  usbIds: z.optional(text),
  serialNumber: z.optional(text),
  ticket: z.string().check(z.maxLength(MAX_TICKET_LENGTH)),
  source: z.enum(['matrix', 'events']),
  intervalMs: z.optional(z.number()),
  /**
   * An `unfinished` test is still running, or its page has gone. A later report replaces it.
   * A `silent` one ended with a keyboard that had stopped answering.
   */
  cutShort: z.optional(z.enum(['unfinished', 'silent'])),
  mostHeld: z.int().check(z.gte(0)),
  /** Whether the picture is the keyboard's own, with its rows and columns. */
  isWired: z.boolean(),
  keys: z
    .array(z.strictObject({ key, legend: z.object({ label: text }), status: z.enum(KEY_STATUSES) }))
    .check(z.maxLength(MAX_KEYS)),
});

export type FinishedTest = z.output<typeof finishedTestSchema>;

export function verdictOfTest({
  keys,
  cutShort,
}: Pick<FinishedTest, 'keys' | 'cutShort'>): Verdict {
  const verdict = verdictOf(keys.map(({ status }) => status));
  return cutShort && verdict === 'pass' ? 'incomplete' : verdict;
}
