import * as z from 'zod/mini';
import { checkDefinition } from '../../protocol/definitions/check';
import { vendorProductIdSchema } from '../../protocol/definitions/schema';
import type { Definition, DefinitionVersion } from '../../protocol/definitions/types';
import { isWebPage } from '../../protocol/formats/file-kind';
import { parseToFirstFault } from '../../protocol/formats/first-fault';
import { parseJsonFile } from '../../protocol/formats/json';
import { decodeText } from '../../protocol/formats/text';
import { hasCode } from '../../protocol/problem';
import { formatUsbIds, fromVendorProductId } from '../../protocol/usb-id';
import { downloadIfThere, type DownloadOptions } from '../download/download';
import { addressOf } from '../hosts';
import type { IdsByVersion } from './catalog-table';
import { storeProblems } from './problems';

const idList = z._default(z.array(vendorProductIdSchema), []);
const indexSchema = z.object({ vendorProductIds: z.object({ v2: idList, v3: idList }) });

/** A catalog on the web. Whatever it sends is checked like a file from the user. */
export class Upstream {
  constructor(
    readonly url: string,
    private readonly options: DownloadOptions = {},
  ) {}

  /** Undefined for a missing file, which a static host may answer with its home page. */
  definition(version: DefinitionVersion, id: number): Promise<Definition | undefined> {
    return this.listedDefinition(version, id).catch((error: unknown) => {
      if (!hasCode(error, 'upstream-web-page')) throw error;
      return undefined;
    });
  }

  /** Whether a file that no catalog has is answered with a web page, and not with a 404. */
  answersMissingWithPage(): Promise<boolean> {
    return this.#fetch(this.#urlOf('v3/none.json')).then(
      () => false,
      (error: unknown) => {
        if (hasCode(error, 'download-status')) return false;
        if (!hasCode(error, 'upstream-web-page')) throw error;
        return true;
      },
    );
  }

  /** For a file that should be there, a web page is an error. */
  async listedDefinition(version: DefinitionVersion, id: number): Promise<Definition | undefined> {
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
    return addressOf(this.url, `definitions/${file}`);
  }

  async #fetch(url: string): Promise<Uint8Array | undefined> {
    const bytes = await downloadIfThere(url, this.options);
    // A web page may be in any encoding, so this decoding must not fail.
    if (bytes && isWebPage(new TextDecoder().decode(bytes))) {
      throw storeProblems.error('upstream-web-page', { url });
    }
    return bytes;
  }
}
