import * as z from 'zod/mini';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { NUMBERINGS, OLD_VIAL_NUMBERING } from '../../../protocol/keycodes';
import { isMakersKey, spellingsOfKey } from '../../../protocol/layout/move/names';
import { toVendorProductId } from '../../../protocol/usb-id';
import { contentOf, type Place } from './places';

const keycodeSchema = z.object({
  value: z.int().check(z.gte(0), z.lte(0xffff)),
  /** For messages, as the keyboard that it came from calls it. */
  name: z.string(),
  /** A maker's own key has another number on every model, and is found by these names. */
  spellings: z.optional(z.array(z.string())),
});

const keySchema = z.object({
  id: z.string(),
  x: z.number(),
  y: z.number(),
  w: z.number(),
  h: z.number(),
  row: z.number(),
  press: z.optional(keycodeSchema),
  turns: z.optional(z.array(keycodeSchema).check(z.length(2))),
});

export const clipSchema = z.object({
  keyboard: z.string(),
  model: z.string(),
  numbering: z.literal([...NUMBERINGS, OLD_VIAL_NUMBERING]),
  /** In reading order. */
  keys: z.array(keySchema).check(z.minLength(1)),
});

/** Copied keys, with all that it takes to paste them when their keyboard is gone. */
export type Clip = z.output<typeof clipSchema>;
export type ClipKey = z.output<typeof keySchema>;
export type ClipKeycode = z.output<typeof keycodeSchema>;

/** Unrelated keyboards may share USB ids, so the definition's name counts too. */
export const modelOf = (keyboard: ReadyKeyboard): string =>
  keyboard.vial?.uid ?? `${toVendorProductId(keyboard)} ${keyboard.definition.definition.name}`;

export function clipOf(
  keyboard: ReadyKeyboard,
  layer: number,
  places: readonly Place[],
  nameOf: (value: number) => string,
): Clip {
  const copy = (value: number): ClipKeycode => ({
    value,
    name: nameOf(value),
    spellings: isMakersKey(value, keyboard) ? spellingsOfKey(value, keyboard) : undefined,
  });
  const keys = places.map((place): ClipKey => {
    const { id, x, y, w, h, row } = place;
    const { press, turns } = contentOf(keyboard, layer, place);
    const content = {
      press: press === undefined ? undefined : copy(press),
      turns: turns?.map(copy),
    };
    return { id, x, y, w, h, row, ...content };
  });
  return { keyboard: keyboard.id, model: modelOf(keyboard), numbering: keyboard.numbering, keys };
}

export const keycodesIn = ({ press, turns = [] }: ClipKey): ClipKeycode[] =>
  press ? [press, ...turns] : turns;

const MAX_LISTED = 6;

export function listNames(keycodes: readonly ClipKeycode[]): string {
  const names = [...new Set(keycodes.map(({ name }) => name))];
  return [...names.slice(0, MAX_LISTED), ...(names.length > MAX_LISTED ? ['…'] : [])].join(', ');
}
