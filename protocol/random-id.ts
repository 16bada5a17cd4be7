/** Ten hex digits, as the ids of snapshots, profiles and records of keyboards are. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(5));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
