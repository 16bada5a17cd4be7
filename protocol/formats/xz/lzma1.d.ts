// The package's types are its source, which does not compile under our settings. So tsconfig.json
// leads to its JavaScript, and this says what that offers.
declare module 'lzma1' {
  export function decompress(data: Uint8Array): Uint8Array;
  export function compress(data: Uint8Array, mode?: number): Uint8Array;
}
