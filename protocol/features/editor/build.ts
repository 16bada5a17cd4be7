import { OLD_VIAL_NUMBERING } from '../../keycodes';
import type { OpenedLayout } from '../../layout/open/open';
import { QMK_SETTING_NAMES, QMK_SETTINGS } from '../../layout/qmk-settings';
import { toVendorProductId } from '../../usb-id';
import { VirtualKeyboard } from '../../virtual/keyboard';
import type { KeychronOptions } from '../../virtual/keychron/build';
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

function keychronOf({ layout }: OpenedLayout): KeychronOptions | undefined {
  const { deviceSettings: given, keyColors } = layout;
  const hasAnalog = layout.actuation?.analogProfiles !== undefined;
  if (!given && !keyColors) return hasAnalog ? { generation: 'he' } : undefined;
  const values = {
    debounce: given?.debounceMs ?? given?.debounceMethod,
    snapClick: given?.snapClick,
    sleep: given?.sleepSeconds ?? given?.lightsOffSeconds,
    reportRate: given?.reportRateHz,
  };
  const names = Object.keys(values) as (keyof typeof values)[];
  const litKeys = (keyColors?.colors ?? []).flatMap((color, at) => (color ? at : []));
  return {
    generation: hasAnalog ? 'he-2026' : 'wireless',
    settings: names.filter((name) => values[name] !== undefined),
    litKeys: litKeys.slice(0, MAX_SLOTS),
  };
}

/** An empty keyboard with room for all that the file has, and with no lock. */
export function buildKeyboard(opened: OpenedLayout, serialNumber: string): VirtualKeyboard {
  const { board, layout } = opened;
  const { macros, actuation } = layout;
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
    ...(actuation &&
      !actuation.analogProfiles && {
        config: { actuation: true },
        analog: { dksSlots: actuation.dksCapacity },
      }),
    vial: vialOf(opened),
    keychron: keychronOf(opened),
  });
}
