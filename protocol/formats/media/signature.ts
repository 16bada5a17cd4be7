/** Dots stand for any byte. */
const SIGNATURES = [
  ['PNG', /^\x89PNG/],
  ['JPEG', /^\xff\xd8\xff/],
  ['GIF', /^GIF8[79]a/],
  ['BMP', /^BM.{4}\0{4}/s],
  ['WebP', /^RIFF.{4}WEBP/s],
  ['AVIF', /^.{4}ftypavi[fs]/s],
  ['HEIC', /^.{4}ftyp(hei[cx]|mif1)/s],
  ['MP4', /^.{4}(ftyp|moov)/s],
  ['WebM', /^.E\xdf\xa3/s],
  ['UF2', /^UF2\nWQ]\x9e/],
  ['TABML', /^tabml/],
  ['ABKG', /^ABKG/],
  ['ABKT', /^ABKT/],
  ['ANIM', /^ANIM/],
  ['ANIT', /^ANIT/],
  ['ANPS', /^ANPS/],
  ['ANPT', /^ANPT/],
  ['ZIP', /^PK..\W/s],
  ['PDF', /^%PDF/],
  ['SVG', /^(\xef\xbb\xbf)?\s*(<\?xml[^]*)?<svg/],
  ['HTML', /^(\xef\xbb\xbf)?\s*<(!doctype html|html)/i],
  ['JSON', /^(\xef\xbb\xbf)?\s*[[{]\s*["[{]/],
] as const;

export type Signature = (typeof SIGNATURES)[number][0];

/** How much of a file `signatureOf` looks at. */
export const SIGNATURE_BYTES = 512;

/** What a file is, from its first bytes. The names read the same in every language. */
export function signatureOf(bytes: Uint8Array): Signature | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  return SIGNATURES.find(([, pattern]) => pattern.test(start))?.[0];
}
