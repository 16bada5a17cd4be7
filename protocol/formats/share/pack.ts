// A link's data is base 58 of: a CRC32 of the rest, two bytes for the size of the first stream, and two
// deflate streams. Text and keycodes have so little in common that each packs better alone.
import { fromBase58, toBase58 } from '@exodus/bytes/base58.js';
import { deflateSync, Inflate, strToU8 } from 'fflate';
import { KeywrightError } from '../../problem';
import { crcOf } from '../xz/crc';
import { MAX_LINK_CHARS } from './address';
import { shareProblems as problems } from './problems';

/** For each stream. It is what 32 layers of the largest matrix take. */
export const MAX_UNPACKED_BYTES = 256 * 1024;

/** Deflate grows a thousandfold at most, so one step cannot go far past the limit. */
const STEP_BYTES = 256;

const CRC_BYTES = 4;
const HEAD_BYTES = CRC_BYTES + 2;
const MAX_PACKED_BYTES = Math.floor((MAX_LINK_CHARS * Math.log2(58)) / 8) - 1;

/** Words that most layouts have. Links refer to them by their places, so no byte may ever change. */
const DICTIONARY = strToU8(
  [
    '"actuation":{"apEnabled":true,"ap":[{"ap":2,"dzt":0.1,"dzb":0.1}],"rt":[{"enabled":false,',
    '"crtEnabled":false,"rt1":0.3,"rt2":0.3}],"dks":[{"index":0,"layer":0,"row":0,"col":0,"actions":',
    '[{"key":"KC_NO","points":[0,0,0,0]}]},"vial":{"protocol":6,"uid":"","macroVariant":"vial",',
    '"tapDances":[{"tap":"KC_","hold":"KC_","doubleTap":"KC_","tapHold":"KC_","termMs":200}],',
    '"combos":[{"key1":"KC_","key2":"KC_","output":"KC_"}],"keyOverrides":[{"trigger":"KC_",',
    '"replacement":"KC_","layers":1,"requiredMods":2,"hiddenMods":2,"options":135}],"altRepeatKeys":[{},{}],',
    '"qmkSettings":{"tappingTerm":200,"comboTerm":50,"autoShift":0,"oneShot":0,"mouse":0,"magicSwitches":0},',
    '"customKeycodes":[{"name":"Mission Control","title":"Launchpad in macOS","shortName":"Left Option"},',
    '{"name":"Right Cmd","title":"Task View in Windows"},{"name":"Bluetooth Host 1","title":"File Explorer"}],',
    '"labels":["Split Backspace","ISO Enter","Split Left Shift","Split Right Shift",["Bottom Row","6.25U","7U"]],',
    '"geometry":{"steps":["0 0 0 0 w=1.25 h=2 color=accent option=0,1","0 0 0 0 w=1.75 color=mod"],',
    '"lighting":"qmk_rgblight","menus":["qmk_rgb_matrix"],"keycodes":["qmk_lighting"]},',
    '"values":[["id_qmk_backlight_brightness","Lighting › Underglow › Brightness",255],',
    '["id_qmk_rgblight_effect_speed","Lighting › Backlight › Effect Speed",128],',
    '["id_qmk_rgb_matrix_color","Lighting › General › Color",[0,255]]],"lights":[[0,1,1],[]],"unreadable":[]},',
    '{"name":"Keychron ","vendorProductId":1,"layers":4,"encoders":[[["KC_VOLD","KC_VOLU"],',
    '["KC_TRNS","KC_TRNS"]]],"keywright":{"version":1,"numbering":12,"firmwareVersion":0,',
    '"matrix":{"rows":6,"cols":16},"layoutOptions":[0,0],"omitted":["macros"],"settings":{',
  ].join(''),
);

export interface Contents {
  /** JSON, in UTF-8. */
  readonly text: Uint8Array;
  readonly keys: Uint8Array;
}

export function pack({ text, keys }: Contents): string {
  if (Math.max(text.length, keys.length) > MAX_UNPACKED_BYTES)
    throw problems.error('link-overfull');
  return seal(
    deflateSync(text, { level: 9, dictionary: DICTIONARY }),
    deflateSync(keys, { level: 9 }),
  );
}

/** The data of a link with these two deflate streams. */
export function seal(text: Uint8Array, keys: Uint8Array): string {
  if (HEAD_BYTES + text.length + keys.length > MAX_PACKED_BYTES)
    throw problems.error('link-overfull');
  const body = Uint8Array.from([text.length >> 8, text.length & 0xff, ...text, ...keys]);
  return toBase58(Uint8Array.from([...crcOf(body, CRC_BYTES), ...body]));
}

export function unpack(data: string): Contents {
  try {
    const bytes = fromBase58(data);
    const crc = crcOf(bytes.subarray(CRC_BYTES), CRC_BYTES);
    const [high = 0, low = 0] = bytes.subarray(CRC_BYTES);
    const split = HEAD_BYTES + (high << 8) + low;
    if (crc.some((byte, at) => byte !== bytes[at])) throw problems.error('link-damaged');
    return {
      text: inflate(bytes.subarray(HEAD_BYTES, split), DICTIONARY),
      keys: inflate(bytes.subarray(split)),
    };
  } catch (error) {
    throw error instanceof KeywrightError ? error : problems.error('link-damaged');
  }
}

function inflate(packed: Uint8Array, dictionary?: Uint8Array): Uint8Array {
  const unpacked = new Uint8Array(MAX_UNPACKED_BYTES);
  let size = 0;
  const stream = new Inflate({ dictionary }, (piece) => {
    if (size + piece.length > unpacked.length) {
      throw problems.error('link-too-large', { limitKb: MAX_UNPACKED_BYTES / 1024 });
    }
    unpacked.set(piece, size);
    size += piece.length;
  });
  for (let at = 0; at < packed.length; at += STEP_BYTES) {
    stream.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
  }
  return unpacked.subarray(0, size);
}
