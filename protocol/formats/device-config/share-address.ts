import type { DeviceConfig } from './schema';

/** Where light animations are shared, if the config names a web address. */
export function shareAddressOf({ matrixLighting }: DeviceConfig): URL | undefined {
  try {
    const address = new URL(matrixLighting?.shareApi ?? '');
    return /^https?:$/.test(address.protocol) ? address : undefined;
  } catch {
    return undefined;
  }
}
