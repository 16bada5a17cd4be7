/**
 * What a command made of a request. `done` and `refused` set the status byte, `answered` has
 * written its reply itself, and `unknown` is left to the command's group. `forbidden` would harm a
 * real keyboard; here it is only recorded.
 */
export type Answer = 'done' | 'refused' | 'answered' | 'unknown' | 'forbidden';

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
