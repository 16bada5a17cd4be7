import * as z from 'zod/mini';
import { toDotPath } from 'zod/v4/core';
import type { UsbIds } from '../../usb-id';
import { parseToFirstFault } from '../first-fault';
import { configProblems } from './problems';
import { deviceConfigSchema, type DeviceConfig } from './schema';

export { BUILT_IN_CONFIGS } from './built-in';
export { deviceConfigSchema, type DeviceConfig, type ScreenFileType } from './schema';

export interface ConfigList {
  readonly configs: DeviceConfig[];
  /** The indexes of items that lack a `vendorId` or a `productId`. */
  readonly skipped: number[];
}

const hasIds = z.object({
  vendorId: z.union([z.string(), z.number()]),
  productId: z.union([z.string(), z.number()]),
});

export function parseConfigList(fileName: string, json: unknown): ConfigList {
  if (!Array.isArray(json)) throw configProblems.error('configs-not-a-list', { file: fileName });
  const list: ConfigList = { configs: [], skipped: [] };
  for (const [index, item] of json.entries()) {
    if (!hasIds.safeParse(item).success) {
      list.skipped.push(index);
      continue;
    }
    const { data, error } = parseToFirstFault(deviceConfigSchema, item);
    if (data) {
      list.configs.push(data);
      continue;
    }
    const [issue] = error.issues;
    throw configProblems.error('config-invalid', {
      file: fileName,
      path: toDotPath([index, ...(issue?.path ?? [])]),
      detail: issue?.message ?? '',
    });
  }
  return list;
}

export function idsOf({ vendorId = '', productId = '' }: DeviceConfig): UsbIds {
  return { vendorId: parseInt(vendorId, 16), productId: parseInt(productId, 16) };
}

/** Later entries win, so a user's configs replace the built-in ones. */
export function findConfig(
  configs: readonly DeviceConfig[],
  ids: UsbIds,
): DeviceConfig | undefined {
  return configs.findLast((config) => {
    const { vendorId, productId } = idsOf(config);
    return vendorId === ids.vendorId && productId === ids.productId;
  });
}
