import type { Definition, DefinitionVersion, MakerFile } from '../definitions/types';
import type { DeviceConfig } from '../formats/device-config';
import type { QmkData } from '../formats/qmk/data';
import type { UsbIds } from '../usb-id';

/** The `firmwareFile` of this model's config; undefined when it names none. */
export type ReadFirmware = (ids: UsbIds) => Promise<Uint8Array | undefined>;

/** The hosts that definitions come from, as far as a hub must know of them. */
export interface DefinitionHosts {
  /** Which of them may be asked. */
  asked(): Promise<Readonly<Record<'catalog' | 'maker' | 'qmk', boolean>>>;
  readonly qmk: QmkData;
}

export const NO_HOSTS: DefinitionHosts = {
  asked: async () => ({ catalog: false, maker: false, qmk: false }),
  qmk: {
    foldersWithIds: async () => [],
    keyboard: async () => undefined,
    renamed: async () => undefined,
    language: async () => undefined,
  },
};

export type ServerMode = 'daemon' | 'hosted' | 'kiosk';

export const DEFAULT_PORT = 6161;
/** Where a daemon that owns devices serves its hub. */
export const SOCKET_PATH = '/ws';
export const MANUAL_PATH = '/manual/';

/** What the server gives the app's loaders, as `context.site`. */
export interface Site {
  readonly mode: ServerMode;
  readonly debug: boolean;
  /** The `repository` of package.json, as an address for a browser. */
  readonly repositoryUrl?: string;
  /** The Sentry DSN given to `--report-errors`. */
  readonly reportErrorsDsn?: string;
  /** This response's script nonce; the server puts it in the Content-Security-Policy. */
  readonly nonce: string;
  readonly configs: readonly DeviceConfig[];
  /** Those that `--virtual` keyboards bring along. They have no ids, so no list serves them. */
  readonly virtualConfigs?: readonly DeviceConfig[];
  /** Looks in drafts, the catalog and the upstream, in that order. */
  findDefinition(
    version: DefinitionVersion,
    vendorProductId: number,
  ): Promise<Definition | undefined>;
  findMakerFile(
    version: DefinitionVersion,
    vendorProductId: number,
  ): Promise<MakerFile | undefined>;
  readonly hosts: DefinitionHosts;
  readonly readFirmware: ReadFirmware;
  supportedIds(): Promise<Record<DefinitionVersion, number[]>>;
}
