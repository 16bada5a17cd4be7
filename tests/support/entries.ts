import { formatKeycode } from '../../protocol/keycodes';
import type { VialOptions } from '../../protocol/virtual/vial/build';
import { driver } from './backups';
import { connect, type RigOptions } from './hub';

/**
 * The fixture pad with Vial firmware and three slots of each kind. Its top row has J, K and L, its
 * bottom row begins with A, and its other layers are transparent.
 */
export async function vialPad(vial: Partial<VialOptions> = {}, options: RigOptions = {}) {
  const counts = { tapDances: 3, combos: 3, keyOverrides: 3, altRepeatKeys: 3 };
  const pad = driver(await connect({ vial: { protocol: 6, ...counts, ...vial }, ...options }));
  const { client, id: keyboard } = pad;
  const keys = ['KC_J', 'KC_K', 'KC_L', 'KC_A'].map((keycode, at) => ({
    ...{ layer: 0, row: Math.floor(at / 3), col: at % 3 },
    keycode,
  }));
  await client.call('keymap.setMany', { keyboard, keys });
  for (const layer of [1, 2, 3]) await client.call('layers.clear', { keyboard, layer });
  pad.keyboard.clearRequests();

  /** The five numbers of a tap dance or a combo, as the firmware stores them. */
  function record(kind: 'tapDances' | 'combos', index: number): number[] {
    const bytes = pad.keyboard.vial!.entries.record(kind, index);
    return [0, 2, 4, 6, 8].map((at) => bytes[at]! | (bytes[at + 1]! << 8));
  }
  const nameOf = (value: number) => formatKeycode(value, pad.state().numbering);
  return {
    ...pad,
    target: { keyboard },
    record,
    keyAt: (layer: number, col: number) => nameOf(pad.keyboard.keycodeAt(layer, 0, col)),
    combo: (index: number) => record('combos', index).filter(Boolean).map(nameOf).join(' '),
    undo: () => client.call('edits.undo', { keyboard }),
    redo: () => client.call('edits.redo', { keyboard }),
    /** How many requests have set an entry. */
    entryWrites: () =>
      pad.keyboard.requests.filter(
        ([prefix, id, operation]) =>
          prefix === 0xfe && id === 0x0d && operation! > 0 && operation! % 2 === 0,
      ).length,
  };
}
