/** The largest definition or layout file that is read. */
export const MAX_FILE_BYTES = 2 * 1024 * 1024;

const SNIFF_BYTES = 512;

/** Windows-1252 from 0x80 to 0x9F. Some Node releases decode that label as Latin-1. */
const WINDOWS_1252_HIGH = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Text as editors save it: UTF-8 or UTF-16, with or without a BOM, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = sniffUtf16(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const hasUtf8Bom = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return hasUtf8Bom ? new TextDecoder().decode(bytes) : decodeWindows1252(bytes);
  }
}

/** Without a BOM, the zero halves of ASCII characters give UTF-16 and its byte order away. */
function sniffUtf16(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const pairs = Math.floor(Math.min(bytes.length, SNIFF_BYTES) / 2);
  let balance = 0;
  for (let pair = 0; pair < pairs; pair++) {
    balance += Number(bytes[2 * pair + 1] === 0) - Number(bytes[2 * pair] === 0);
  }
  if (Math.abs(balance) <= pairs / 4) return undefined;
  return balance > 0 ? 'utf-16le' : 'utf-16be';
}

function decodeWindows1252(bytes: Uint8Array): string {
  return Array.from(
    bytes,
    (byte) => WINDOWS_1252_HIGH[byte - 0x80] ?? String.fromCharCode(byte),
  ).join('');
}
