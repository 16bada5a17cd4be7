import { dirname, resolve } from 'node:path';
import type { ReadFirmware } from '../protocol/contract/site';
import { LIMITS_MB } from '../protocol/features/transfers/kinds';
import { type DeviceConfig, findConfig } from '../protocol/formats/device-config';
import { downloadProblems } from './download/problems';
import { readInputFile } from './files';

const MAX_BYTES = LIMITS_MB.firmware * 2 ** 20;

/** A config's `firmwareFile`: an HTTPS address, or a path beside the file that holds the config. */
export async function readFirmwareFile(name: string, configFile: string): Promise<Uint8Array> {
  const isAddress = /^[a-z][a-z\d+.-]+:\/\//i.test(name);
  if (!isAddress) return readInputFile(resolve(dirname(configFile), name), MAX_BYTES);
  if (!/^https:/i.test(name) || !URL.canParse(name)) {
    throw downloadProblems.error('download-not-https', { url: name });
  }
  const { download } = await import('./download/download');
  return download(name, { maxBytes: MAX_BYTES });
}

export function firmwareReader(
  configs: readonly DeviceConfig[],
  configsFile: string | undefined,
): ReadFirmware {
  return async (ids) => {
    const name = findConfig(configs, ids)?.firmwareFile;
    return name && configsFile ? readFirmwareFile(name, configsFile) : undefined;
  };
}
