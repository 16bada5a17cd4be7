/** Bytes are converted in pieces of this size, since a function takes only so many arguments. */
const STEP_BYTES = 8192;

export function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + STEP_BYTES));
  }
  return btoa(text);
}

/** Throws when the text is not base64. */
export function fromBase64(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
