/** One USB id as definitions write it: `0x4B57`. Without the `0x`, a spreadsheet takes 1E10 for a number. */
export function formatHexId(id: number): string {
  return `0x${id.toString(16).toUpperCase().padStart(4, '0')}`;
}
