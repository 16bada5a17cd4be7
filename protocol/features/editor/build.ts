import { OLD_VIAL_NUMBERING } from '../../keycodes';
import type { OpenedLayout } from '../../layout/open/open';
import { QMK_SETTING_NAMES, QMK_SETTINGS } from '../../layout/qmk-settings';
import { toVendorProductId } from '../../usb-id';
import type { BoardOptions } from '../../virtual/board';
import { VirtualKeyboard } from '../../virtual/keyboard';
import type { VialOptions } from '../../virtual/vial/build';

/** Firmware counts macros and entries in one byte. */
const MAX_SLOTS = 255;
const NEWEST_KEYCODES = 0x00000009;

/** The version of Vial's protocol that has the file's numbering and format of macros, if one has. */
function vialProtocolOf({ board, layout }: OpenedLayout): number | undefined {
  const { numbering, vial, capabilities } = board;
  const { macroVariant, entries } = capabilities;
  const isVial = [vial, macroVariant, entries, layout.qmkSettings].some(Boolean);
  if (numbering === 12) return isVial ? 6 : undefined;
  if (numbering !== OLD_VIAL_NUMBERING && !(numbering === 9 && isVial)) return undefined;
  if (macroVariant) return macroVariant === 'vial' ? 4 : 5;
  return Math.min(vial?.protocol ?? 5, 5);
}

function vialOf(opened: OpenedLayout): VialOptions | undefined {
  const { board, layout } = opened;
  const protocol = vialProtocolOf(opened);
  if (protocol === undefined) return undefined;
  const slots = (list: readonly unknown[] = []): number => Math.min(list.length, MAX_SLOTS);
  const settings = QMK_SETTING_NAMES.filter((name) => layout.qmkSettings?.[name] !== undefined);
  return {
    protocol,
    uid: board.vial && BigInt(`0x${board.vial.uid}`),
    // The hub takes the opened file's definition, and never asks for the firmware's own.
    definition: new Uint8Array(),
    tapDances: slots(layout.tapDances),
    combos: slots(layout.combos),
    keyOverrides: slots(layout.keyOverrides),
    altRepeatKeys: slots(layout.altRepeatKeys),
    settings: settings.map((name) => QMK_SETTINGS[name].id).sort((one, other) => one - other),
  };
}

function analogOf({ layout: { actuation } }: OpenedLayout): Partial<BoardOptions> {
  if (!actuation) return {};
  if (actuation.analogProfiles) return { keychron: { generation: 'he' } };
  return { config: { actuation: true }, analog: { dksSlots: actuation.dksCapacity } };
}

/** An empty keyboard with room for all that the file has, and with no lock. */
export function buildKeyboard(opened: OpenedLayout, serialNumber: string): VirtualKeyboard {
  const { board, layout } = opened;
  const { macros } = layout;
  const definition = { ...board.definition.definition, vendorProductId: toVendorProductId(board) };
  return new VirtualKeyboard({
    definition: { ...board.definition, definition },
    serialNumber,
    protocol: board.numbering,
    keycodeVersion: NEWEST_KEYCODES,
    firmwareVersion: board.firmwareVersion,
    layers: board.layerCount,
    ...(macros?.count && {
      macroCount: Math.min(macros.count, MAX_SLOTS),
      macroBufferSize: macros.bufferBytes,
    }),
    ...analogOf(opened),
    vial: vialOf(opened),
  });
}
