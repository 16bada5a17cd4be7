import type { AnalogProfile } from '../../../layout/analog/profiles';
import type { ServiceContext } from '../../driver';
import { AnalogId, Command, PROFILE_PAGE_BYTES } from '../ids';
import { ProfileImage, type Span } from './image';
import { keychronAnalogProblems as problems } from './problems';

const DATA_AT = 6;

/** Fills in those bytes of the image, in as few pages as it takes. The rest stays as it is. */
export async function readSpans(
  { wire, definition }: ServiceContext,
  profile: number,
  spans: readonly Span[],
  image = new ProfileImage(definition.matrix),
): Promise<ProfileImage> {
  let next = 0;
  for (const [start, size] of spans.toSorted(([one], [other]) => one - other)) {
    for (next = Math.max(next, start); next < start + size; next += PROFILE_PAGE_BYTES) {
      const count = Math.min(PROFILE_PAGE_BYTES, image.bytes.length - next);
      const request = [AnalogId.readProfile, profile, next & 0xff, next >> 8, count];
      const reply = await wire.request([Command.analog, ...request]);
      image.bytes.set(reply.subarray(DATA_AT, DATA_AT + count), next);
    }
  }
  if (image.isBlank) throw problems.error('analog-unreadable', { number: profile + 1 });
  return image;
}

/** A slot that no key names is not read, which saves nearly half of the reports. */
const slotSpans = (image: ProfileImage, keys: readonly number[]): Span[] =>
  keys.flatMap((key) => image.slotOf(key) ?? []).map((slot) => image.dksSpan(slot));

export async function readProfile(
  context: ServiceContext,
  profile: number,
): Promise<AnalogProfile> {
  const image = new ProfileImage(context.definition.matrix);
  await readSpans(context, profile, [image.recordsSpan], image);
  const slots = slotSpans(image, [...Array(image.keyCount).keys()]);
  await readSpans(context, profile, [...slots, image.tailSpan], image);
  return image.profile();
}

/** `known`, with its global values and these keys read anew. */
export async function readKeys(
  context: ServiceContext,
  profile: number,
  keys: readonly number[],
  known: AnalogProfile,
): Promise<AnalogProfile> {
  const image = new ProfileImage(context.definition.matrix);
  const records = keys.map((key) => image.keySpan(key));
  await readSpans(context, profile, [image.globalSpan, ...records], image);
  await readSpans(context, profile, slotSpans(image, keys), image);
  return {
    ...known,
    global: image.global(),
    keys: known.keys.map((key, at) => (keys.includes(at) ? image.key(at) : key)),
  };
}
