import type { DeviceConfig } from '../../formats/device-config';
import { transferProblems } from './problems';

export const TRANSFER_KINDS = ['lights', 'screen', 'firmware'] as const;
export type TransferKind = (typeof TRANSFER_KINDS)[number];

/** Stands in for a keyboard's id when a boot device is flashed. */
export const BOOT_TARGET = 'boot';

export const LIMITS_MB: Readonly<Record<TransferKind, number>> = {
  lights: 16,
  screen: 128,
  firmware: 16,
};

export function assertSize(kind: TransferKind, sizeBytes: number): void {
  const limitMb = LIMITS_MB[kind];
  if (sizeBytes === 0) throw transferProblems.error('transfer-empty');
  if (sizeBytes > limitMb * 2 ** 20)
    throw transferProblems.error('transfer-too-large', { limitMb });
}

export function takes(config: DeviceConfig | undefined, kind: TransferKind): boolean {
  if (kind === 'lights') return Boolean(config?.matrixLighting);
  if (kind === 'screen') return Boolean(config?.screen);
  return Boolean(config?.firmware || config?.uf2Families || config?.cdc);
}

export function usesSerial(config: DeviceConfig | undefined, kind: TransferKind): boolean {
  if (kind === 'firmware') return true;
  return Boolean(kind === 'lights' ? config?.matrixLighting?.cdc : config?.cdc);
}
