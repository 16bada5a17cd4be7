import { NO_KEY_COLORS, type Paint } from '../../layout/device/key-colors';
import type { KeyColorService } from '../services';
import { ColorId, Command, STATUS_AT } from './ids';
import { readEntries, writeEntries } from './pages';
import { askIfPresent, type KeychronContext, send, sendOwedSaves } from './requests';

const SAVE = [Command.colors, ColorId.save];
const ALL_COLUMNS = [0xff, 0xff, 0xff];
const MOST_COLUMNS = 8 * ALL_COLUMNS.length;
const VALUE_AT = STATUS_AT + 1;

/** What one connection has found out, so that it is not asked again. */
export interface FoundColors {
  /** The number of each key's light, by the key's place. */
  leds?: ReadonlyMap<number, number>;
}

export function colorService(context: KeychronContext, found: FoundColors): KeyColorService {
  const { wire, beforeWrite, owedSaves, definition } = context;
  const { rows, cols } = definition.matrix;

  async function readLeds(): Promise<Map<number, number>> {
    const leds = new Map<number, number>();
    const count =
      (await askIfPresent(wire, [Command.colors, ColorId.getLedCount]))?.[VALUE_AT] ?? 0;
    for (let row = 0; row < rows && count > 0; row++) {
      const request = [Command.colors, ColorId.getLedsOfRow, row, ...ALL_COLUMNS];
      const reply = await askIfPresent(wire, request);
      const ofRow = reply?.subarray(VALUE_AT, VALUE_AT + Math.min(cols, MOST_COLUMNS)) ?? [];
      // A place without a light has 255, which is past any count.
      for (const [col, led] of ofRow.entries()) if (led < count) leds.set(row * cols + col, led);
    }
    return leds;
  }

  const ledsOf = async (): Promise<ReadonlyMap<number, number>> =>
    (found.leds ??= await readLeds());

  /** Two places may share a light, so this may name more keys than the lights were looked up for. */
  async function readColors(wanted: Iterable<number>): Promise<Paint> {
    const colors = await readEntries(wire, [Command.colors, ColorId.getColors], wanted);
    return new Map(
      [...(await ledsOf())].flatMap(([at, led]) => {
        const color = colors.get(led);
        return color ? [[at, color]] : [];
      }),
    );
  }

  const readAnimation = async (): Promise<number> =>
    (await send(wire, [Command.colors, ColorId.getAnimation]))[VALUE_AT] ?? 0;

  async function beginWrite(): Promise<void> {
    await beforeWrite({ part: 'keyColors' });
    await owedSaves.add(SAVE);
  }

  return {
    async read() {
      const leds = await ledsOf();
      if (leds.size === 0) return NO_KEY_COLORS;
      const paint = await readColors(leds.values());
      const colors = Array.from({ length: rows * cols }, (_, at) => paint.get(at) ?? null);
      return { animation: await readAnimation(), colors };
    },

    async writeColors(paint) {
      const leds = await ledsOf();
      const entries = new Map(
        [...paint].flatMap(([at, color]) => {
          const led = leds.get(at);
          return led === undefined ? [] : [[led, color]];
        }),
      );
      await beginWrite();
      await writeEntries(wire, [Command.colors, ColorId.setColors], entries);
      return readColors(entries.keys());
    },

    async writeAnimation(animation) {
      await beginWrite();
      await send(wire, [Command.colors, ColorId.setAnimation, animation]);
      return readAnimation();
    },

    async commit() {
      await send(wire, SAVE);
      await owedSaves.remove(SAVE);
    },

    commitOwed: () => sendOwedSaves(context, Command.colors),
  };
}
