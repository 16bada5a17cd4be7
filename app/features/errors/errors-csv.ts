import type { AppError } from '../../../protocol/contract/state';
import { toCsv } from '../../../protocol/formats/csv';
import { formatHexId } from './hex-id';

/** Messages are in English, since the file is for bug reports. */
export function errorsCsv(errors: readonly AppError[]): string {
  return toCsv([
    ['timestamp', 'productName', 'vendorId', 'productId', 'message'],
    ...errors.map(({ timestamp, device, problem }) => [
      timestamp,
      device?.productName,
      device && formatHexId(device.vendorId),
      device && formatHexId(device.productId),
      problem.message,
    ]),
  ]);
}
