import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Daemon, type ServeOptions, startDaemon } from '../../../daemon/server/daemon';
import { toCatalogForm } from '../../../protocol/definitions/catalog-form';
import { toVendorProductId } from '../../../protocol/usb-id';
import { VirtualAdapter } from '../../../protocol/virtual/adapter';
import type { VirtualKeyboard } from '../../../protocol/virtual/keyboard';
import { tempFolder } from '../cli';
import { definitionPath, type MockUpstream, startUpstream } from '../mock-upstream';

const hex = (id: number) => `0x${id.toString(16)}`;

/** The real server in the test's own process, so that the test can reach its virtual keyboards. */
export class Rig {
  readonly adapter = new VirtualAdapter();
  readonly dataDir = tempFolder();
  /** Other hosts for the next `start`. */
  readonly hosts: { qmkUrl?: string } = {};
  private readonly configs: object[] = [];
  private daemon?: Daemon;
  private port = 0;

  private constructor(readonly upstream: MockUpstream) {}

  static async create() {
    return new Rig(await startUpstream());
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Publishes its definition upstream, and its config for the next `start`. */
  publish({ board }: VirtualKeyboard) {
    const { version, definition } = board.definition;
    const path = definitionPath(version, toVendorProductId(board));
    this.upstream.answers.set(path, JSON.stringify(toCatalogForm(definition)));
    const ids = { vendorId: hex(board.vendorId), productId: hex(board.productId) };
    if (board.config) this.configs.push({ ...board.config, ...ids });
  }

  /** Like a real keyboard, it brings no definition along. */
  plug(keyboard: VirtualKeyboard) {
    this.adapter.plug(keyboard, { bare: true });
  }

  unplug(keyboard: VirtualKeyboard) {
    this.adapter.unplug(keyboard);
  }

  /** After a `stop` it takes the same port again. */
  async start(options: Partial<ServeOptions> = {}) {
    const configsFile = join(this.dataDir, 'configs.json');
    writeFileSync(configsFile, JSON.stringify(this.configs));
    const { adapter, dataDir, port } = this;
    this.daemon = await startDaemon(
      { host: '127.0.0.1', port, allowOrigin: [], devices: true, adapter, ...options },
      {
        dataDir,
        configsFile,
        upstreamUrl: this.upstream.url,
        makersUrl: this.upstream.url,
        ...this.hosts,
        profiles: [],
      },
    );
    this.port = Number(new URL(this.daemon.url).port);
  }

  async stop() {
    await this.daemon?.stop();
    this.daemon = undefined;
  }

  async close() {
    await this.stop();
    await this.upstream.close();
  }
}
