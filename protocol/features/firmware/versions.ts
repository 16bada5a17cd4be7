import type { ReadyKeyboard } from '../../contract/state';

const MAC_FIX = { vendorId: 20311, productId: 16656, version: '1.0.5' };

/** The major number is in bits 8 and up, the minor in 4 to 7, and the patch in 0 to 3. */
export function formatVersion(packed: number): string {
  return [packed >>> 8, (packed >>> 4) & 0xf, packed & 0xf].join('.');
}

function isBelow({ firmwareVersion = 0 }: ReadyKeyboard, version: string): boolean {
  return formatVersion(firmwareVersion).localeCompare(version, 'en', { numeric: true }) < 0;
}

/** The version of the bundled firmware, when it is newer than the keyboard's. */
export function availableUpdate(keyboard: ReadyKeyboard): string | undefined {
  const { firmware, firmwareFile } = keyboard.config ?? {};
  return firmware && firmwareFile && isBelow(keyboard, firmware) ? firmware : undefined;
}

export function flashesOnMac(keyboard: ReadyKeyboard): boolean {
  if (!keyboard.config?.cdcMacIssue) return true;
  const { vendorId, productId, version } = MAC_FIX;
  const isFixedModel = keyboard.vendorId === vendorId && keyboard.productId === productId;
  return isFixedModel && !isBelow(keyboard, version);
}
