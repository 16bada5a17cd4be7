// A save moves the macros behind the changed one, so its journal needs them all, private ones too.
// Such a journal is encrypted. Its key lies only on the keyboard, at the end of the macro buffer, and
// is erased with the journal. So nothing on the computer can open it. Where macros reach that far,
// the key covers their end during the save, and the journal holds what lies under it.
import { fromHex, sameBytes, toHex } from '../../bytes';
import type { Keyboard } from '../../hub/context';
import type { MacroRoom } from '../../macros/buffer';
import { macroProblems } from './problems';
import { macroServiceOf } from './service';

const KEY_BYTES = 16;
const NONCE_BYTES = 12;
const CIPHER = 'AES-GCM';

export interface Seal {
  readonly key: Uint8Array;
  /** The nonce and the encrypted bytes, in hex. */
  readonly text: string;
  /** The key is that of a save by another hub, whose journal still needs it. */
  readonly isBorrowed?: boolean;
}

const randomBytes = (length: number): Uint8Array<ArrayBuffer> =>
  crypto.getRandomValues(new Uint8Array(length));

const cipherKey = (key: Uint8Array): ReturnType<typeof crypto.subtle.importKey> =>
  crypto.subtle.importKey('raw', Uint8Array.from(key), CIPHER, false, ['encrypt', 'decrypt']);

/** The key ends just before the marker, which is the buffer's last byte. */
export const keyOffset = ({ bufferBytes }: MacroRoom): number => bufferBytes - 1 - KEY_BYTES;

/** A page on plain HTTP has no cipher. */
export const canSeal = (room: MacroRoom): boolean => keyOffset(room) >= 0 && 'subtle' in crypto;

export const reachesKey = (room: MacroRoom, image: Uint8Array): boolean =>
  image.length > keyOffset(room);

/** It has no zero, so that a repair cannot take it for the end of a macro. */
export const newKey = (): Uint8Array => randomBytes(KEY_BYTES).map((byte) => byte || 1);

/** Puts a new key on the keyboard. It must be there before a journal depends on it. */
export async function placeKey(keyboard: Keyboard, room: MacroRoom): Promise<Uint8Array> {
  const key = newKey();
  if (await macroServiceOf(keyboard).writeSpare(keyOffset(room), key)) return key;
  throw macroProblems.error('macros-not-kept');
}

export async function readKey(keyboard: Keyboard, room: MacroRoom): Promise<Uint8Array> {
  if (!canSeal(room)) return new Uint8Array(KEY_BYTES);
  return macroServiceOf(keyboard).readBytes(keyOffset(room), KEY_BYTES);
}

/** The key of a save that was cut off elsewhere, as far as random bytes can be told from leftovers. */
export async function keyOfCutOffSave(
  keyboard: Keyboard,
  room: MacroRoom,
): Promise<Uint8Array | undefined> {
  if (!(await macroServiceOf(keyboard).isMarked(room))) return undefined;
  const key = await readKey(keyboard, room);
  return new Set(key).size > KEY_BYTES / 2 ? key : undefined;
}

/** A key that stays behind does no harm, so a keyboard that is locked or gone by now is no failure. */
export async function eraseKey(
  keyboard: Keyboard,
  room: MacroRoom,
  key: Uint8Array,
): Promise<void> {
  try {
    keyboard.assertAllows('write');
    // Macros may have grown over it since.
    if (!sameBytes(key, await readKey(keyboard, room))) return;
    await macroServiceOf(keyboard).writeSpare(keyOffset(room), new Uint8Array(KEY_BYTES));
  } catch {
    // The next sealed save replaces it.
  }
}

export async function seal(key: Uint8Array, bytes: Uint8Array): Promise<Seal> {
  const iv = randomBytes(NONCE_BYTES);
  const method = { name: CIPHER, iv };
  const sealed = await crypto.subtle.encrypt(method, await cipherKey(key), Uint8Array.from(bytes));
  return { key, text: toHex(iv, '') + toHex(new Uint8Array(sealed), '') };
}

/** Undefined where the key is another one. */
export async function unseal({ key, text }: Seal): Promise<Uint8Array | undefined> {
  try {
    const bytes = Uint8Array.from(fromHex(text));
    const method = { name: CIPHER, iv: bytes.slice(0, NONCE_BYTES) };
    const sealed = bytes.slice(NONCE_BYTES);
    return new Uint8Array(await crypto.subtle.decrypt(method, await cipherKey(key), sealed));
  } catch {
    return undefined;
  }
}
