import type { ReadableStream } from 'node:stream/web';
import * as z from 'zod/mini';
import { checkDefinition } from '../../protocol/definitions/check';
import { vendorProductIdSchema } from '../../protocol/definitions/schema';
import type { Definition, DefinitionVersion } from '../../protocol/definitions/types';
import { isWebPage } from '../../protocol/formats/file-kind';
import { parseToFirstFault } from '../../protocol/formats/first-fault';
import { checkFileSize, parseJsonFile } from '../../protocol/formats/json';
import { decodeText } from '../../protocol/formats/text';
import { hasCode, messageOf } from '../../protocol/problem';
import { formatUsbIds, fromVendorProductId } from '../../protocol/usb-id';
import { errorCode } from '../files';
import { readCapped } from '../read-capped';
import type { IdsByVersion } from './catalog-table';
import { storeProblems } from './problems';

const DEADLINE_MS = 10_000;
const MISSING_STATUSES = [404, 410];

const idList = z._default(z.array(vendorProductIdSchema), []);
const indexSchema = z.object({ vendorProductIds: z.object({ v2: idList, v3: idList }) });

/** A catalog on the web. Whatever it sends is checked like a file from the user. */
export class Upstream {
  constructor(
    readonly url: string,
    private readonly deadlineMs = DEADLINE_MS,
  ) {}

  async definition(version: DefinitionVersion, id: number): Promise<Definition | undefined> {
    const url = this.#urlOf(`${version}/${id}.json`);
    const bytes = await this.#fetch(url);
    if (!bytes) return undefined;
    const check = checkDefinition(url, bytes);
    if (!check.ok) {
      throw storeProblems.error('upstream-invalid', { detail: check.errors[0]?.message ?? url });
    }
    if (check.version !== version || check.definition.vendorProductId !== id) {
      const ids = formatUsbIds(fromVendorProductId(check.definition.vendorProductId));
      throw storeProblems.error('upstream-mismatch', { url, version: check.version, ids });
    }
    return check.definition;
  }

  /** An id that the index lists under v2 stands for a v3 file as well. */
  async supportedIds(): Promise<IdsByVersion> {
    const url = this.#urlOf('supported_kbs.json');
    const bytes = await this.#fetch(url);
    checkFileSize(url, bytes?.length ?? 0);
    try {
      const index = bytes && parseJsonFile(url, decodeText(url, bytes));
      const { data, error } = parseToFirstFault(indexSchema, index);
      if (!data) throw error;
      const { v2, v3 } = data.vendorProductIds;
      return { v2: [...new Set(v2)], v3: [...new Set([...v2, ...v3])] };
    } catch (error) {
      if (hasCode(error, 'json-too-deep')) throw error;
      throw storeProblems.error('upstream-no-index', { url }, error);
    }
  }

  #urlOf(file: string): string {
    const url = new URL(this.url);
    url.pathname = `${url.pathname.replace(/\/+$/, '')}/definitions/${file}`;
    return url.href;
  }

  /** Undefined for a missing file, which a static host may answer with its home page. */
  async #fetch(url: string): Promise<Uint8Array | undefined> {
    const signal = AbortSignal.timeout(this.deadlineMs);
    let status: number;
    try {
      const response = await fetch(url, { signal, headers: { accept: 'application/json' } });
      if (response.ok) {
        const bytes = await readCapped((response.body as ReadableStream<Uint8Array> | null) ?? []);
        // A web page may be in any encoding, so this decoding must not fail.
        return isWebPage(new TextDecoder().decode(bytes)) ? undefined : bytes;
      }
      await response.body?.cancel();
      status = response.status;
    } catch (error) {
      const seconds = this.deadlineMs / 1000;
      if (signal.aborted) throw storeProblems.error('upstream-timeout', { url, seconds }, error);
      throw storeProblems.error('upstream-unreachable', { url, detail: reasonOf(error) }, error);
    }
    if (MISSING_STATUSES.includes(status)) return undefined;
    throw storeProblems.error('upstream-status', { url, status });
  }
}

/** `fetch` says only "fetch failed"; the reason is in the cause. */
function reasonOf(error: unknown): string {
  const cause = error instanceof Error ? error.cause : undefined;
  return errorCode(cause) ?? messageOf(cause ?? error);
}
