import { createReadStream } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { ReadFirmware } from '../protocol/contract/site';
import { LIMITS_MB } from '../protocol/features/transfers/kinds';
import { type DeviceConfig, findConfig } from '../protocol/formats/device-config';
import { messageOf } from '../protocol/problem';
import { fileError } from './files';
import { readCapped } from './read-capped';

const DEADLINE_MS = 60_000;
const REDIRECTS = [301, 302, 303, 307, 308];
const MAX_REDIRECTS = 10;

async function readWhole(chunks: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const maxBytes = LIMITS_MB.firmware * 2 ** 20;
  const bytes = await readCapped(chunks, maxBytes);
  if (bytes.length > maxBytes) throw new Error(`it is over the ${LIMITS_MB.firmware} MB limit`);
  return bytes;
}

/** Follows redirects itself: one step over plain HTTP would let the network choose the file. */
async function download(address: string): Promise<AsyncIterable<Uint8Array>> {
  const signal = AbortSignal.timeout(DEADLINE_MS);
  let url = new URL(address);
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    if (url.protocol !== 'https:') throw new Error(`${url.href} is not an HTTPS address`);
    const response = await fetch(url, { signal, redirect: 'manual' }).catch((error: Error) => {
      // The message of a fetch error is only "fetch failed". The reason is in its cause.
      throw new Error(messageOf(error.cause ?? error) || error.message, { cause: error });
    });
    const { status, body, headers } = response;
    if (status === 200 && body) return body as unknown as AsyncIterable<Uint8Array>;
    await body?.cancel();
    const next = REDIRECTS.includes(status) && headers.get('location');
    if (!next) throw new Error(`HTTP ${status}`);
    url = new URL(next, url);
  }
  throw new Error('it redirects too often');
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
