import type { AppError } from '../../../protocol/contract/state';
import { toCsv } from '../../../protocol/formats/csv';
import { formatHexId } from './hex-id';

/** An error of the page itself has not been through the hub, which hides serial numbers. */
const SERIAL_IN_ID = /("[\da-f]{4}:[\da-f]{4}:)[\w.]+/g;

/** Messages are in English, since the file is for bug reports. */
export function errorsCsv(errors: readonly AppError[]): string {
  return toCsv([
    ['timestamp', 'productName', 'vendorId', 'productId', 'message'],
    ...errors.map(({ timestamp, device, problem }) => [
      timestamp,
      device?.productName,
      device && formatHexId(device.vendorId),
      device && formatHexId(device.productId),
      problem.message.replace(SERIAL_IN_ID, '$1…'),
    ]),
  ]);
}
