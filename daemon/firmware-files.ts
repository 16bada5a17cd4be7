import { createReadStream } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { LIMITS_MB } from '../protocol/features/transfers/kinds';
import { type DeviceConfig, findConfig } from '../protocol/formats/device-config';
import type { ReadFirmware } from '../protocol/hub/services';
import { fileError } from './files';

const DEADLINE_MS = 60_000;

async function readWhole(chunks: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const kept: Uint8Array[] = [];
  let sizeBytes = 0;
  for await (const chunk of chunks) {
    sizeBytes += chunk.length;
    if (sizeBytes > LIMITS_MB.firmware * 2 ** 20) {
      throw new Error(`it is over the ${LIMITS_MB.firmware} MB limit`);
    }
    kept.push(chunk);
  }
  return Buffer.concat(kept);
}

async function download(address: string): Promise<AsyncIterable<Uint8Array>> {
  const isSecure = (url: string): boolean => /^https:/i.test(url);
  if (!isSecure(address)) throw new Error('only HTTPS addresses are fetched');
  const response = await fetch(address, { signal: AbortSignal.timeout(DEADLINE_MS) });
  if (!isSecure(response.url)) throw new Error('it leads to an address that is not HTTPS');
  if (response.status !== 200 || !response.body) throw new Error(`HTTP ${response.status}`);
  return response.body as unknown as AsyncIterable<Uint8Array>;
}

/** A config's `firmwareFile`: an HTTPS address, or a path beside the file that holds the config. */
export async function readFirmwareFile(name: string, configFile: string): Promise<Uint8Array> {
  try {
    const isAddress = /^[a-z][a-z\d+.-]+:\/\//i.test(name);
    return await readWhole(
      isAddress ? await download(name) : createReadStream(resolve(dirname(configFile), name)),
    );
  } catch (error) {
    throw fileError(`read ${name}`, error);
  }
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
