import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { pack } from 'tar-stream';
import { toCatalogForm } from '../../protocol/definitions/catalog-form';
import { readDefinition } from '../../protocol/definitions/check';
import type { DefinitionVersion, VersionedDefinition } from '../../protocol/definitions/types';

type Answer = string | ((response: ServerResponse) => void);

export interface MockUpstream {
  readonly url: string;
  /** What each path answers; any other is a 404. Tests may change it. */
  readonly answers: Map<string, Answer>;
  /** The paths asked for, in order. */
  readonly requests: string[];
  /** What the paths without an answer of their own get, in place of a 404. */
  otherwise?: Answer;
  close(): Promise<void>;
}

export const INDEX_PATH = '/definitions/supported_kbs.json';

export const definitionPath = (version: DefinitionVersion, vendorProductId: number) =>
  `/definitions/${version}/${vendorProductId}.json`;

/** A catalog on loopback that serves these definitions and their index. */
export async function startUpstream(
  entries: readonly VersionedDefinition[] = [],
): Promise<MockUpstream> {
  const answers = new Map<string, Answer>();
  const ids: Record<DefinitionVersion, number[]> = { v2: [], v3: [] };
  for (const { version, definition } of entries) {
    answers.set(
      definitionPath(version, definition.vendorProductId),
      JSON.stringify(toCatalogForm(definition)),
    );
    ids[version].push(definition.vendorProductId);
  }
  const v3 = ids.v3.filter((id) => !ids.v2.includes(id));
  answers.set(INDEX_PATH, JSON.stringify({ vendorProductIds: { v2: ids.v2, v3 } }));

  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url!);
    const answer = answers.get(request.url!) ?? mock.otherwise;
    if (typeof answer === 'function') answer(response);
    else response.writeHead(answer === undefined ? 404 : 200).end(answer);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const mock: MockUpstream = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    answers,
    requests,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
  return mock;
}

/** The source of a two-key pad with the USB ids 4b57:`productId`, to fill catalogs with. */
export function padSource(productId: number, fields: object = {}): string {
  return JSON.stringify({
    name: `Pad ${productId}`,
    vendorId: '0x4B57',
    productId: `0x${productId.toString(16)}`,
    matrix: { rows: 1, cols: 2 },
    layouts: { keymap: [['0,0', '0,1']] },
    ...fields,
  });
}

export const padId = (productId: number) => 0x4b570000 + productId;

export function pad(productId: number, fields: object = {}): VersionedDefinition {
  const { version, definition } = readDefinition('pad.json', padSource(productId, fields));
  return { version, definition };
}

export function tarOf(files: Record<string, string | Buffer>): Promise<Buffer> {
  const archive = pack();
  for (const [name, content] of Object.entries(files)) archive.entry({ name }, content);
  archive.finalize();
  return buffer(archive);
}
