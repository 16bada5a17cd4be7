import { realpath } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Site } from '../../protocol/contract/site';
import { KIOSK_ACCESS, openStation } from '../../protocol/features/kiosk/station';
import { listDrafts } from '../../protocol/hub/drafts';
import type { Hub } from '../../protocol/hub/hub';
import type { HidAdapter } from '../../protocol/link/adapter';
import { messageOf } from '../../protocol/problem';
import { DEMOS } from '../../protocol/virtual/demos/list';
import type { CommonOptions } from '../cli/options';
import { printError } from '../cli/output';
import { loadConfigs } from '../configs';
import { claimDataDir } from '../daemon-record';
import { openAdapter } from '../devices/adapter';
import { HidUnavailableError } from '../devices/node-hid';
import { firmwareReader } from '../firmware-files';
import { DEFAULT_DATA_DIR } from '../folders';
import { connectToHub, startLocalHub, type LocalHub } from '../local-hub';
import { Resources } from '../resources';
import { loadSqlite } from '../store/sqlite';
import { ensureToken } from '../token';
import { startHttpServer, type HttpOptions } from './http';
import type { OriginPolicy } from './origin-guard';
import { readRepositoryUrl } from './package';

const HOSTED_MEANWHILE =
  'Until then the page is served in hosted mode, and reaches keyboards by WebHID in Chrome or Edge.';

export interface ServeOptions extends OriginPolicy, Pick<HttpOptions, 'servePages'> {
  readonly port: number;
  readonly devices: boolean;
  /** Takes the place of the computer's own devices. */
  readonly adapter?: HidAdapter;
  readonly demo?: boolean;
  readonly kiosk?: boolean;
  /** Shows the Debug tab. */
  readonly debug?: boolean;
  readonly logsRequests?: boolean;
  readonly requireToken?: boolean;
  readonly reportErrors?: string;
}

export interface Daemon {
  /** The page's address, with the token when one is required. */
  readonly url: string;
  /**
   * The address to open a browser with. It has a one-time ticket, since the token must not appear
   * on a command line.
   */
  launchUrl(): string;
  stop(): Promise<void>;
}

export async function startDaemon(options: ServeOptions, common: CommonOptions): Promise<Daemon> {
  const resources = new Resources();
  try {
    return await start(options, common, resources);
  } catch (error) {
    await resources.release();
    throw error;
  }
}

async function start(
  options: ServeOptions,
  { dataDir, configsFile, profiles, ...hosts }: CommonOptions,
  resources: Resources,
): Promise<Daemon> {
  const configs = await loadConfigs(configsFile);
  const canStore = await trySqlite(options);
  // The locks are SQLite's too, and without them no keyboard may be opened.
  const devices = options.devices && canStore;
  const claim = devices ? await claimDataDir(dataDir) : undefined;
  resources.add(() => claim?.release());
  const adapter = devices ? await tryAdapter(options, profiles, resources, configs) : undefined;
  const hosted = !adapter && !(devices && options.demo);
  if (hosted) await claim?.release();

  const allow = options.kiosk ? KIOSK_ACCESS : undefined;
  const local = await startLocalHub(
    {
      ...hosts,
      dataDir: canStore ? dataDir : undefined,
      configs,
      configsFile,
      adapter,
      allow,
      refreshes: true,
    },
    resources,
  );
  if (options.kiosk) resources.add(await openStation(local.hub, adapter));
  if (options.demo) await startDemos(local.hub);

  // The default folder holds what the operator added for their own keyboards, and not for a site.
  const servesDrafts = options.devices || dataDir !== resolve(DEFAULT_DATA_DIR);
  if (!options.devices) await tellOfDrafts(local.hub, servesDrafts);
  const definitions = servesDrafts ? local.hub.library : local.catalog;

  const token = options.requireToken ? await ensureToken(dataDir) : undefined;
  const server = await startHttpServer({
    ...options,
    token,
    hub: hosted ? undefined : local.hub,
    site: {
      mode: hosted ? 'hosted' : options.kiosk ? 'kiosk' : 'daemon',
      debug: options.debug ?? false,
      repositoryUrl: await readRepositoryUrl(),
      reportErrorsDsn: options.reportErrors,
      configs,
      virtualConfigs: local.hub.devices.all().flatMap(({ info }) => info.virtual?.config ?? []),
      findDefinition: (version, id) => definitions.find(version, id),
      findMakerFile: local.catalog.findMakerFile,
      hosts: local.hub.library.hosts,
      readFirmware: firmwareReader(configs, configsFile),
      supportedIds: () => (servesDrafts ? supportedIds(local) : local.catalog.supportedIds()),
    },
  });
  resources.add(() => server.close());
  if (!hosted) {
    claim?.publish({
      url: server.origin,
      pid: process.pid,
      requiresToken: token !== undefined,
      profiles: await Promise.all(profiles.map((profile) => realpath(profile))),
    });
  }

  const urlWith = (secret?: string): string => server.origin + (secret ? `/?token=${secret}` : '');
  return {
    url: urlWith(token),
    launchUrl: () => urlWith(server.tokenGuard?.issueTicket()),
    stop: () => resources.release(),
  };
}

/** Without a native module the page can still use WebHID. A kiosk cannot: that is not read-only. */
async function trySqlite({ kiosk }: ServeOptions): Promise<boolean> {
  try {
    await loadSqlite();
    return true;
  } catch (error) {
    if (kiosk) throw error;
    printError(messageOf(error));
    printError(HOSTED_MEANWHILE);
    return false;
  }
}

async function tryAdapter(
  { kiosk, demo, adapter }: ServeOptions,
  profiles: readonly string[],
  resources: Resources,
  configs: Site['configs'],
): Promise<HidAdapter | undefined> {
  try {
    return adapter ?? (await openAdapter(profiles, resources, configs));
  } catch (error) {
    if (kiosk || !(error instanceof HidUnavailableError)) throw error;
    printError(error.message);
    printError(demo ? 'Until then there are only the demo keyboards.' : HOSTED_MEANWHILE);
    return undefined;
  }
}

async function startDemos(hub: Hub): Promise<void> {
  const client = await connectToHub(hub);
  try {
    for (const { id } of DEMOS) await client.call('demo.start', { demo: id });
  } finally {
    client.close();
  }
}

async function tellOfDrafts({ store }: Hub, arePublished: boolean): Promise<void> {
  const names = (await listDrafts(store)).map(({ definition }) => definition.name).join(', ');
  if (!names) return;
  printError(
    arePublished
      ? `Every visitor can read the drafts of this data folder: ${names}.`
      : 'Your own drafts are not published. To publish one, give the site a folder with --data-dir, and use "keywright definitions add FILE" with the same --data-dir.',
  );
}

async function supportedIds({ hub, catalog }: LocalHub): ReturnType<Site['supportedIds']> {
  const [own, published] = await Promise.all([hub.library.ownIds(), catalog.supportedIds()]);
  return {
    v2: [...new Set([...own.v2, ...published.v2])],
    v3: [...new Set([...own.v3, ...published.v3])],
  };
}
