import { sameBytes, startsWith } from '../../bytes';
import { customSlot } from '../../definitions/menus/slots';
import type { Bytes, Control } from '../../definitions/menus/types';
import { toNumber, withoutTrailingZeros } from '../../definitions/menus/values';
import { type LightingLimits, VialEffect, VialField } from '../../definitions/menus/vial-rgb';
import { toReport } from '../../link/pending';
import type { Wire } from '../../link/wire';
import type { ServiceContext } from '../driver';
import type { ValueService } from '../services';
import { CommandId } from '../via/ids';
import { readValue } from '../via/requests';
import { fromLittle, idsIn, toLittle } from './requests';

export const ValueId = { info: 0x40, record: 0x41, effects: 0x42 } as const;
const VERSION = 1;
const RECORD_BYTES = 6;
const IDS_PER_PAGE = 15;
/** Vial has 44 effects. A list that runs on must not keep the keyboard busy. */
const MAX_EFFECTS = 255;

const get = (wire: Wire, id: number): Promise<Uint8Array | undefined> =>
  readValue(wire, [CommandId.getCustomValue, id], { isOptional: true });

/** The effect's low byte is first on the wire, and last in a menu's value. */
const swapEffectBytes = ([one = 0, other = 0, ...rest]: Bytes): Bytes => [other, one, ...rest];

const withField = (record: Bytes, offset: number, bytes: Bytes): Bytes =>
  record.map((byte, at) => bytes[at - offset] ?? byte);

const isOff = (record: Bytes): boolean =>
  toNumber(record.slice(VialField.effect, VialField.speed)) === VialEffect.off;

async function listEffects(wire: Wire): Promise<number[]> {
  const header = [CommandId.getCustomValue, ValueId.effects];
  const effects: number[] = [];
  while (effects.length < MAX_EFFECTS) {
    const after = effects.at(-1) ?? 0;
    const request = toReport([...header, ...toLittle(after, 2)]);
    // All pages have the same echo, so only its ids tell this one from a late one.
    const pageIn = (reply: Uint8Array): number[] | undefined =>
      startsWith(reply, header) ? idsIn(reply.subarray(header.length), after) : undefined;
    const matches = (reply: Uint8Array): boolean => sameBytes(request, reply) || !!pageIn(reply);
    const reply = await wire.ask(request, { matches });
    const page = (reply && pageIn(reply)) ?? [];
    effects.push(...page);
    if (page.length < IDS_PER_PAGE) break;
  }
  return effects;
}

/** Early builds do not announce VialRGB in their identity, so only this answer counts. */
async function askLimits(wire: Wire): Promise<LightingLimits | undefined> {
  const info = await get(wire, ValueId.info);
  if (!info || fromLittle(info, 0, 2) !== VERSION) return undefined;
  return { effects: await listEffects(wire), highestBrightness: fromLittle(info, 2, 1) };
}

/** Adds VialRGB to VIA's values. Its record is set and saved like any of those. */
export function withVialRgb(
  { wire, definition }: ServiceContext,
  via: ValueService | undefined,
): ValueService | undefined {
  if (!via || definition.lighting !== 'vialrgb') return via;
  let limits: LightingLimits | undefined;

  async function readRecord(): Promise<Bytes | undefined> {
    const value = limits && (await get(wire, ValueId.record));
    return value && swapEffectBytes([...value.subarray(0, RECORD_BYTES)]);
  }

  const writeRecord = (control: Control, record: Bytes): Promise<boolean> =>
    via.write({ ...control, slot: customSlot([ValueId.record], 'v2') }, swapEffectBytes(record));

  return {
    ...via,
    readLimits: async () => (limits = await askLimits(wire)),

    async read(control) {
      if (control.slot.space !== 'vialrgb') return via.read(control);
      const record = await readRecord();
      return record ? withoutTrailingZeros(record) : null;
    },

    async write(control, bytes) {
      const { space, offset = 0 } = control.slot;
      if (space !== 'vialrgb') return via.write(control, bytes);
      // The other fields go along, and the keyboard's own keys may have changed them.
      const held = await readRecord();
      if (!held) return false;
      const record = withField(held, offset, bytes);
      // A record that says "off" has its colour and brightness ignored, so the lights go on for a moment.
      if (isOff(record) && offset >= VialField.color) {
        await writeRecord(control, withField(record, VialField.effect, [0, VialEffect.solid]));
      }
      return writeRecord(control, record);
    },
  };
}
